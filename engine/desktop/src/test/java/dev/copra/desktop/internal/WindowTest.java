package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.platform.Image;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The host's side of a real window, with a fake game in it. */
class WindowTest {
    @TempDir
    static Path home;

    private static VirtualDisplay display;

    @BeforeAll
    static void startDisplay() throws Exception {
        Machine.requireGl();
        display = new VirtualDisplay(home);
    }

    @AfterAll
    static void stopDisplay() {
        if (display != null) {
            display.close();
        }
    }

    @Test
    void opensCentredAndAnswersInputAndCloseBetweenFramesAnHourApart() throws Exception {
        try (Probe game = new Probe(home, display.environment(), "slow")) {
            assertThat(game.await("saves ")).isEqualTo(home + "/.local/share/probe");
            assertThat(game.await("resize ")).isEqualTo("320x200 320x200");
            String window = focus("Probe");
            assertThat(display.run("xwininfo", "-id", window))
                    .containsPattern("Absolute upper-left X: +480\\s+Absolute upper-left Y: +300");

            display.xdotool("mousemove --window " + window + " 30 40 click 1 click 3 click 4 click 7 key w");
            game.await("key[W, false]");
            assertThat(game.heard)
                    .containsSubsequence(
                            "mouseMoved[30.0, 40.0]",
                            "mouseButton[LEFT, true]",
                            "mouseButton[LEFT, false]",
                            "mouseButton[RIGHT, true]",
                            "mouseScrolled[0.0, 1.0]",
                            "mouseScrolled[1.0, 0.0]",
                            "key[W, true]");

            display.run("wmctrl", "-i", "-c", window);
            assertThat(game.exitStatus()).isZero();
            assertThat(game.heard).endsWith("shutdown");
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void aMinimisedGameStillRunsPostedWorkAndComesBack() throws Exception {
        try (Probe game = new Probe(home, display.environment())) {
            String window = focus("Probe");
            display.xdotool("windowminimize " + window);
            game.await("background");
            game.send("rename");
            display.xdotool("windowactivate " + window);
            game.await("foreground");
            game.await("frame");
            assertThat(focus("Renamed")).isEqualTo(window);
            // The window manager may give the focus back only after the window is shown.
            if (game.heard.lastIndexOf("focusGained") < game.heard.lastIndexOf("focusLost")) {
                game.await("focusGained");
            }
            assertThat(game.heard).containsSubsequence("focusLost", "focusGained");
            assertThat(game.heard).filteredOn(line -> line.startsWith("resize")).containsOnly("resize 320x200 320x200");
        }
    }

    @Test
    void aStoppedGameIsRedrawnThroughResizesAndFullScreen() throws Exception {
        try (Probe game = new Probe(home, display.environment(), "stop")) {
            String window = focus("Probe");
            display.xdotool("windowsize " + window + " 500 250");
            game.await("resize 500x250 500x250");
            game.await("redraw");
            game.send("full screen");
            game.await("resize 1280x800 1280x800");
            game.send("windowed");
            game.await("resize 500x250 500x250");
            game.send("grow");
            game.await("resize 400x300 400x300");
            game.await("redraw");
            game.terminate();
            assertThat(game.exitStatus()).isEqualTo(143);
            assertThat(game.heard).endsWith("shutdown").doesNotContain("frame");
        }
    }

    @Test
    void aSizeThatIsAnnouncedBeforeItIsAppliedReachesTheGame() throws Exception {
        try (Probe game = new Probe(home, display.environment(), "stop")) {
            focus("Probe");
            game.send("announce");
            game.await("resize 200x100 200x100");
            assertThat(game.errors()).isEmpty();
        }
    }

    @Test
    void aSizeThatIsRefusedIsCorrectedAndInFullScreenKeptForTheWayBack() throws Exception {
        try (Probe game = new Probe(home, display.environment(), "stop", "full screen")) {
            game.await("resize 1280x800 1280x800");
            game.send("grow");
            game.await("resize 1280x800 1280x800");
            game.send("windowed");
            assertThat(game.await("resize 400x300 ")).isEqualTo("400x300");
        }
    }

    @Test
    void onAHiDpiScreenFrameUnitsAreTwoPixels() throws Exception {
        Path png = home.resolve("hidpi.png");
        display.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192");
        try (Probe game = new Probe(home, display.environment(), "-Dcopra.screenshot=" + png)) {
            assertThat(game.await("resize ")).isEqualTo("320x200 640x400");
            display.xdotool("mousemove --window " + focus("Probe") + " 100 50");
            game.await("mouseMoved[50.0, 25.0]");
            game.send("grow");
            game.await("resize 400x300 800x600");
            game.send("end");
            assertThat(game.exitStatus()).isZero();
        } finally {
            display.run("xprop", "-root", "-remove", "RESOURCE_MANAGER");
        }
        Image image = new StbCodec().decode(Files.readAllBytes(png));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(800, 600);
        assertThat(image.getPixel(799, 0)).isEqualTo(0x0000ffff);
    }

    @Test
    void aWindowLargerThanTheScreenOpensShrunkInItsOwnShape() throws Exception {
        try (Probe game = new Probe(home, display.environment(), "tall", "-Dcopra.frames=2")) {
            assertThat(game.await("resize ")).isEqualTo("360x720 360x720");
            assertThat(game.exitStatus()).isZero();
        }
    }

    @Test
    void aSteadyFrameAllocatesNothingOfItsOwn() throws Exception {
        // From JDK 25, LWJGL makes a 40-byte MemorySegment for each call to GLFW: a frame swaps, waits and may poll.
        int lwjglBytes = Runtime.version().feature() >= 25 ? 3 * 40 : 0;
        try (Probe game = new Probe(home, display.environment(), "measure")) {
            assertThat(game.await("bytes a frame ")).asInt().isLessThanOrEqualTo(lwjglBytes);
        }
    }

    @Test
    void aDriverThatIsTooOldIsExplainedInOneLine() throws Exception {
        try (Probe game = new Probe(home, with("MESA_GL_VERSION_OVERRIDE", "2.1"))) {
            assertThat(game.exitStatus()).isOne();
            assertThat(game.errors()).hasLineCount(1).contains("OpenGL 3.3 is not available", "graphics driver");
        }
    }

    @Test
    void withoutEglAHeadlessGameDrawsThroughAHiddenWindow() throws Exception {
        Path png = home.resolve("hidden.png");
        try (Probe game = new Probe(
                home,
                with("__EGL_VENDOR_LIBRARY_FILENAMES", home + "/none.json"),
                "-Dcopra.headless=true",
                "-Dcopra.frames=2",
                "-Dcopra.screenshot=" + png)) {
            assertThat(game.exitStatus()).as(game.errors()).isZero();
        }
        assertThat(new StbCodec().decode(Files.readAllBytes(png)).getPixel(319, 199))
                .isEqualTo(0x0000ffff);
    }

    private static Map<String, String> with(String variable, String value) {
        Map<String, String> environment = new HashMap<>(display.environment());
        environment.put(variable, value);
        return environment;
    }

    private static String focus(String title) throws Exception {
        String window = display.xdotool("search --sync --onlyvisible --name ^" + title + "$");
        display.xdotool("windowactivate --sync " + window);
        return window;
    }
}
