package dev.copra.samples.gallery;

import dev.copra.annotations.Key;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class UiScenesTest {
    @Test
    void menu(TestGame game) {
        game.show(new MenuScene());
        type(game, Key.DOWN, Key.ENTER);
        assertMatches(game, "menu");
    }

    @Test
    void dialog(TestGame game) {
        game.show(new MenuScene());
        type(game, Key.DOWN, Key.DOWN, Key.ENTER);
        assertMatches(game, "dialog");
    }

    @Test
    void widgets(TestGame game) {
        game.show(new WidgetsScene());
        type(game, Key.DOWN, Key.RIGHT);
        game.mouse().moveTo(690, 300).scroll(0, -2).moveTo(690, 320);
        assertMatches(game, "widgets");
    }

    @Test
    void nineSlice(TestGame game) {
        game.show(new NineSliceScene());
        assertMatches(game, "nine-slice");
    }

    private static void type(TestGame game, Key... keys) {
        for (Key key : keys) {
            game.press(key);
            game.release(key);
        }
    }

    private static void assertMatches(TestGame game, String name) {
        game.step();
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery", name + ".png"), 8, 100);
    }
}
