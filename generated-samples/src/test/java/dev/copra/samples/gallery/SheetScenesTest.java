package dev.copra.samples.gallery;

import dev.copra.app.LoaderScene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class SheetScenesTest {
    @Test
    void spriteSheet(TestGame game) {
        game.show(new SpriteSheetScene());
        game.advance(1.28);
        assertMatches(game, "sprite-sheet");
    }

    @Test
    void preloadingLooksTheSameAfterATap(TestGame game) {
        game.show(new PreloadingScene());
        game.step(4);
        assertMatches(game, "preloading");

        game.tap(480, 300);
        game.step(4);
        assertMatches(game, "preloading");
    }

    @Test
    void loaderScene(TestGame game) {
        List<String> files = List.of("gallery/sheets/crab.json", "shooter/ship.png", "shooter/star.png");
        game.show(new LoaderScene(files, SpriteSheetSceneFactory::create));
        game.step(2);
        assertMatches(game, "loader");
    }

    private static void assertMatches(TestGame game, String name) {
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery", name + ".png"), 8, 100);
    }
}
