package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.samples.Demo;
import dev.copra.samples.shooter.ShooterLauncher;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The sample game, played with a real pointer and keyboard and judged by what is on the screen. */
class ShooterTest {
    @RegisterExtension
    static final Desktop desktop = new Desktop();

    private static final Rectangle SHIP_AT_START = new Rectangle(440, 490, 80, 80);
    private static final Rectangle SHIP_AT_LEFT_EDGE = new Rectangle(0, 490, 80, 80);

    private static ShooterScreens screens;

    @TempDir
    Path home;

    @BeforeAll
    static void learnTheScreens() {
        screens = new ShooterScreens(960, 640);
    }

    @Test
    void aScoreMadeByClickAndKeysIsSavedOnCloseAndShownOnTheNextRun() throws Exception {
        Predicate<Picture> scoreless = screens.playingWithBest(0);
        try (GameProcess game = new Launch(home).on(desktop).start(Demo.class)) {
            XWindow window = desktop.window("Rockfall");
            window.awaitPicture("the title", screens.title(0));
            window.click(480, 400);
            play(window, screens, "a new game", scoreless.and(shipIn(SHIP_AT_START)), () -> {});

            Predicate<Picture> atEdge =
                    shipIn(SHIP_AT_LEFT_EDGE).and(shipIn(SHIP_AT_START).negate());
            window.holding("Left", () -> play(window, screens, "the ship at the edge", atEdge, () -> {}));
            Predicate<Picture> scored = twiceRunning(screens.playing.and(scoreless.negate()));
            window.holding("space", () -> play(window, screens, "a score", scored, () -> {}));
            closeCleanly(window, game);
        }

        String saved =
                Files.readString(home.resolve(".local/share/dev.copra.samples.shooter.Shooter/preferences.json"));
        Matcher best = Pattern.compile("\"best\": ([1-9][0-9]*)").matcher(saved);
        assertThat(best.find()).as("a best score in %s", saved).isTrue();
        try (GameProcess game = new Launch(home).on(desktop).start(ShooterLauncher.class)) {
            XWindow window = desktop.window("Rockfall");
            Picture title = window.awaitPicture("the kept score", screens.title(Integer.parseInt(best.group(1))));
            assertThat(title).matches(screens.title(0).negate(), "no longer shows a best of 0");
            window.click(480, 476);
            assertThat(game.exitStatus()).as("the status after Quit").isZero();
        }
    }

    @Test
    void iconifyingPausesTheGameAndRestoringBringsBackTheSamePicture() throws Exception {
        try (GameProcess game = new Launch(home).on(desktop).start(ShooterLauncher.class)) {
            XWindow window = desktop.window("Rockfall");
            window.type("Return");
            window.awaitPicture("a game started by Enter", screens.playing.or(screens.gameOver));
            play(window, screens, "the pause after an icon", screens.paused, () -> iconifyAndRestore(window));
            Picture before = window.awaitPicture("a still pause", still());

            iconifyAndRestore(window);
            window.awaitPicture("the same pause", before::isSameAs);

            window.type("Escape");
            window.awaitPicture("the game going on", screens.playing.or(screens.gameOver));
            closeCleanly(window, game);
        }
    }

    @Test
    void aResizedWindowIsLetterboxedAndClicksLandOnWhatShows() throws Exception {
        // Three quarters of the design's size, between bars of 240 pixels.
        ShooterScreens wide = new ShooterScreens(1200, 480);
        Predicate<Picture> barred = picture -> picture.isFilled(new Rectangle(0, 0, 240, 480), Picture.BLACK)
                && picture.isFilled(new Rectangle(960, 0, 240, 480), Picture.BLACK)
                && picture.at(240, 300) != Picture.BLACK
                && picture.at(959, 300) != Picture.BLACK;
        try (GameProcess game = new Launch(home).on(desktop).start(ShooterLauncher.class)) {
            XWindow window = desktop.window("Rockfall");
            window.resize(1200, 480);
            window.awaitPicture("the letterboxed title", wide.title(0).and(barred));

            // Unmapped, these clicks would miss Play and the pause button.
            window.click(690, 300);
            window.awaitPicture(
                    "the letterboxed game", wide.playing.or(wide.gameOver).and(barred));
            play(window, wide, "the letterboxed pause", wide.paused, () -> window.click(930, 28));
            closeCleanly(window, game);
        }
    }

    @Test
    void aJarRunsWhereTheHomeTemporaryAndGameFoldersHaveAnyName() throws Exception {
        Path user = Files.createDirectories(home.resolve("Zoë 游戏"));
        Path temporary = Files.createDirectories(home.resolve("tmp/Zoë 游戏"));
        Path jar = Jars.install(ShooterLauncher.class, home.resolve("games/Zoë 游戏"));
        Path saves = Files.createDirectories(user.resolve(".local/share/dev.copra.samples.shooter.Shooter"));
        Files.writeString(saves.resolve("preferences.json"), "{\"version\": 1, \"values\": {\"best\": 10}}");

        Predicate<Picture> scored =
                twiceRunning(screens.playing.and(screens.playingWithBest(10).negate()));
        try (GameProcess game = new Launch(user)
                .on(desktop)
                .with("-Djava.io.tmpdir=" + temporary)
                .startJar(jar)) {
            XWindow window = desktop.window("Rockfall");
            window.awaitPicture(
                    "the title from a jar", screens.title(10).and(shipIn(new Rectangle(440, 220, 80, 100))));
            window.type("Return");
            window.holding("space", () -> play(window, screens, "a score from a jar", scored, () -> {}));
            closeCleanly(window, game);
        }
        assertThat(saves.resolve("preferences.json")).content().containsPattern("\"best\": (?!10\\b)[1-9]");
        assertThat(temporary).as("where the native libraries were unpacked").isNotEmptyDirectory();
    }

    @Test
    void withNoDisplayTheDemoPlaysItselfAndPrintsThePathOfItsPicture() throws Exception {
        try (GameProcess game = new Launch(home).start(Demo.class, "demo.png")) {
            assertThat(game.exitStatus()).as(game.errors()).isZero();
            assertThat(game.output())
                    .containsExactly(home.toRealPath().resolve("demo.png").toString());
            assertThat(game.errors()).hasLineCount(1).contains("no display");
        }
        assertThat(Picture.read(home.resolve("demo.png")))
                .matches(screens.playing, "shows play")
                .matches(screens.playingWithBest(0).negate(), "shows a score")
                .matches(shipIn(new Rectangle(0, 400, 960, 240)), "shows the ship");
        assertThat(home.resolve(".local")).as("the user's saves").doesNotExist();
    }

    /** Makes a move and waits for its outcome. Rocks do not wait for a slow machine, so a lost game is played again. */
    private static void play(
            XWindow window, ShooterScreens screens, String what, Predicate<Picture> done, Runnable move) {
        for (int games = 0; games < 5; games++) {
            move.run();
            if (!screens.gameOver.test(window.awaitPicture(what, done.or(screens.gameOver)))) {
                return;
            }
            window.type("Return");
            window.awaitPicture("another game", screens.playing);
        }
        throw new AssertionError("Five games ended before the window showed " + what);
    }

    private static void iconifyAndRestore(XWindow window) {
        window.iconify();
        window.activate();
    }

    private static void closeCleanly(XWindow window, GameProcess game) throws IOException {
        window.close();
        assertThat(game.exitStatus()).as(game.errors()).isZero();
        assertThat(game.output()).as("standard output").isEmpty();
        assertThat(game.errors()).as("standard error").isEmpty();
    }

    private static Predicate<Picture> shipIn(Rectangle area) {
        return picture -> ShooterScreens.hasShip(picture, area);
    }

    /** A picture that is taken while the window is drawn can be torn, and then lacks a text that is there. */
    private static Predicate<Picture> twiceRunning(Predicate<Picture> shows) {
        AtomicBoolean before = new AtomicBoolean();
        return picture -> before.getAndSet(shows.test(picture)) && before.get();
    }

    private static Predicate<Picture> still() {
        AtomicReference<Picture> last = new AtomicReference<>();
        return picture -> {
            Picture before = last.getAndSet(picture);
            return before != null && before.isSameAs(picture);
        };
    }
}
