package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.window.probe.ChatLauncher;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Typing on real keyboard layouts. Numbers are X11's codes for the places of keys. */
class TypingTest {
    private static final String T = "28";

    @RegisterExtension
    static final Desktop desktop = new Desktop();

    @TempDir
    Path home;

    @Test
    void aFrenchKeyboardTypesAccentsAndHasItsShortcutsOnItsOwnLetters() throws Exception {
        try (GameProcess game = start("fr")) {
            XWindow window = desktop.window("Chat");
            window.type(T + " c r egrave m e space dead_circumflex i l e");
            window.type("ctrl+a ctrl+c End space ctrl+v ctrl+BackSpace eacute Return");
            assertThat(game.awaitLine("said ")).isEqualTo("cr<e8>me <ee>le cr<e8>me <e9>");
            assertThat(game.output())
                    .filteredOn(line -> line.startsWith("down"))
                    .containsExactly("down T");

            window.type(T + " ctrl+v");
            game.awaitLine("now [cr<e8>me <ee>le]");
            window.holding("BackSpace", () -> game.awaitLine("now []"));
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void aRussianKeyboardHasItsShortcutsInTheUsualPlaces() throws Exception {
        try (GameProcess game = start("ru")) {
            desktop.window("Chat").type(T + " Cyrillic_de Cyrillic_a ctrl+38 ctrl+53 ctrl+55 ctrl+55 Return");
            assertThat(game.awaitLine("said ")).isEqualTo("<434><430><434><430>");
        }
    }

    private GameProcess start(String layout) throws IOException {
        Machine.requireProgram("setxkbmap", "x11-xkb-utils");
        // The server hands its layout to xdotool's keyboard only once that has been used.
        desktop.xdotool("key shift");
        desktop.run("setxkbmap", layout);
        return new Launch(home).on(desktop).withVariable("LC_ALL", "C.UTF-8").start(ChatLauncher.class);
    }
}
