package dev.copra.samples.gallery;

import dev.copra.scene.Scene;
import java.util.List;
import java.util.function.Supplier;

/** The gallery's scenes, in the order in which it shows them. */
final class Pages {
    record Page(String title, Supplier<Scene> scene) {}

    static final List<Page> ALL = List.of(
            new Page("Actions", ActionsScene::new),
            new Page("Transitions", TransitionsScene::new),
            new Page("Sprite sheets", SpriteSheetScene::new),
            new Page("Text", TextScene::new),
            new Page("Bitmap fonts", BitmapFontScene::new),
            new Page("Menus", MenuScene::new),
            new Page("Widgets", WidgetsScene::new),
            new Page("Nine-slice sprites", NineSliceScene::new),
            new Page("Text input", TextInputScene::new),
            new Page("Tile maps", TileMapScene::new),
            new Page("Particles", ParticlesScene::new),
            new Page("Camera and parallax", CameraScene::new),
            new Page("Shapes", ShapesScene::new),
            new Page("Blending", BlendingScene::new),
            new Page("Clipping", ClippingScene::new),
            new Page("Painting", PaintingScene::new),
            new Page("Shaders", ShaderScene::new),
            new Page("Physics", PhysicsScene::new),
            new Page("Audio", AudioScene::new),
            new Page("Preloading", PreloadingScene::new));

    private Pages() {}
}
