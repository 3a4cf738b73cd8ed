package dev.copra.samples.gallery;

import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Finger;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class DrawingScenesTest {
    @Test
    void shapes(TestGame game) {
        assertLooksRight(game, new ShapesScene(), "shapes");
    }

    @Test
    void clipping(TestGame game) {
        assertLooksRight(game, new ClippingScene(), "clipping");
    }

    @Test
    void blending(TestGame game) {
        assertLooksRight(game, new BlendingScene(), "blending");
    }

    @Test
    void shaders(TestGame game) {
        assertLooksRight(game, new ShaderScene(), "shaders");
    }

    @Test
    void camera(TestGame game) {
        assertLooksRight(game, new CameraScene(), "camera");
    }

    @Test
    void painting(TestGame game) {
        game.show(new PaintingScene());
        Finger finger = game.touch(100, 300);
        for (int i = 1; i <= 50; i++) {
            finger.moveTo(100 + i * 15, 300 + 150 * (float) Math.sin(i / 6.0));
            game.step();
        }

        assertMatches(game, "painting");
    }

    private static void assertLooksRight(TestGame game, Scene scene, String name) {
        game.show(scene);
        game.advance(2);
        assertMatches(game, name);
    }

    private static void assertMatches(TestGame game, String name) {
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery", name + ".png"), 8, 100);
    }
}
