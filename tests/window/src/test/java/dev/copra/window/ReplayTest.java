package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.samples.shooter.ShooterLauncher;
import dev.copra.testing.TestGame;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The shooter, recorded in a real window on the real clock, and replayed everywhere. */
class ReplayTest {
    @RegisterExtension
    static final Desktop desktop = new Desktop();

    private static final String SAVES = ".local/share/dev.copra.samples.shooter.Shooter/preferences.json";

    @TempDir
    Path home;

    @Test
    void aRecordedWindowReplaysToTheSamePicture() throws Exception {
        Files.createDirectories(home.resolve(SAVES).getParent());
        Files.writeString(home.resolve(SAVES), "{\"version\": 1, \"values\": {\"best\": 123450}}");
        try (GameProcess game = start("-Dcopra.record=run.replay", "-Dcopra.screenshot=recorded.png")) {
            play(desktop.window("Rockfall"));
            assertThat(game.exitStatus()).as(game.errors()).isZero();
        }
        Picture recorded = Picture.read(home.resolve("recorded.png"));
        recorded.save(Path.of("target/screenshots/recorded.png"));
        assertThat(Files.readString(home.resolve("run.replay")))
                .contains("[\"background\"]", "[\"resize\",600,400,600,400]", "[\"mouseButton\",\"LEFT\",true]")
                .doesNotContain("\"F9\"", "\"F10\"", "\"F12\"");
        String laterSaves = "{\"version\": 1, \"values\": {\"best\": 7}}";
        Files.writeString(home.resolve(SAVES), laterSaves);

        try (GameProcess game = start("-Dcopra.replay=run.replay", "-Dcopra.screenshot=window.png")) {
            assertThat(game.exitStatus()).as(game.errors()).isZero();
            assertThat(game.errors()).doesNotContain("differs");
        }
        try (TestGame game = TestGame.open(ShooterLauncher.class)) {
            assertThat(game.replay(home.resolve("run.replay")).isFaithful()).isTrue();
            game.screenshot().save(home.resolve("test.png"));
        }

        assertThat(Picture.read(home.resolve("window.png"))).matches(recorded::isSameAs, "is the recorded picture");
        assertThat(Picture.read(home.resolve("test.png"))).matches(recorded::isSameAs, "is the recorded picture");
        assertThat(home.resolve(SAVES)).hasContent(laterSaves);
    }

    private void play(XWindow window) {
        window.resize(600, 400);
        ShooterScreens screens = new ShooterScreens(600, 400);
        window.awaitPicture("the title to record", screens.title(123450));
        window.click(300, 250);
        window.holding("space", () -> window.holding("Left", () -> awaitFrames(60)));

        window.type("F12");
        window.type("F9");
        window.awaitPicture("the overlay's pause", ReplayTest::showsThePause);
        long paused = frames();
        window.type("F10");
        Patience.await("a single step").until(() -> frames() == paused + 1);
        window.type("F12");

        window.iconify();
        window.activate();
        window.type("Escape");
        window.holding("space", () -> window.holding("Right", () -> awaitFrames(70)));
        window.close();
    }

    /** Looks for the blue of the overlay's Pause button, in a window 600 wide. */
    private static boolean showsThePause(Picture picture) {
        return picture.count(new Rectangle(474, 8, 56, 34), color -> color == 0x2e68c4) > 1000;
    }

    private void awaitFrames(int more) {
        long wanted = frames() + more;
        Patience.await(more + " frames").until(() -> frames() >= wanted);
    }

    private long frames() {
        try {
            return Files.readAllLines(home.resolve("run.replay")).stream()
                    .filter(line -> line.startsWith("[\"frame\""))
                    .count();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private GameProcess start(String... flags) throws IOException {
        return new Launch(home)
                .on(desktop)
                .withVariable("ALSOFT_DRIVERS", "null")
                .with(flags)
                .start(ShooterLauncher.class);
    }
}
