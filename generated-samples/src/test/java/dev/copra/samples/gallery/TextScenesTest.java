package dev.copra.samples.gallery;

import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class TextScenesTest {
    @Test
    void text(TestGame game) {
        assertLooksRight(game, new TextScene(), "text");
    }

    @Test
    void bitmapFonts(TestGame game) {
        assertLooksRight(game, new BitmapFontScene(), "bitmap-fonts");
    }

    private static void assertLooksRight(TestGame game, Scene scene, String name) {
        game.show(scene);
        game.step(7, 0.23);
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery", name + ".png"), 8, 100);
    }
}
