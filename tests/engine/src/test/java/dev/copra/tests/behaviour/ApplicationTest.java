package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnShutdown;
import dev.copra.annotations.Service;
import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.event.EventCustom;
import dev.copra.math.Size;
import dev.copra.platform.TargetPlatform;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest(value = ApplicationTest.Diary.class, locale = "pt-BR")
class ApplicationTest {
    @Service
    record Greeting(String text) {}

    @GameDelegate(title = "Diary", designWidth = 200, designHeight = 100, fps = 30)
    static final class Diary {
        @OnLaunch
        void launch(Director director, Journal journal) {
            director.provide(Greeting.class, new Greeting("hello"));
            journal.note("launch");
            director.runWithScene(new ProbeScene("first"));
        }

        @OnBackground
        void background(Journal journal, Preferences preferences) {
            journal.note("background");
            preferences.setStringForKey("note", "written on leaving");
        }

        @OnForeground
        void foreground(Journal journal) {
            journal.note("foreground");
        }

        @OnShutdown
        void shutdown(Journal journal, Preferences preferences) {
            journal.note("shutdown");
            preferences.setIntegerForKey("runs", preferences.getIntegerForKey("runs") + 1);
        }
    }

    /** Stops and starts frames itself, as games made from the cocos2d template do. */
    private static final class Handwritten implements ApplicationDelegate {
        @Override
        public boolean applicationDidFinishLaunching() {
            Director.getInstance().runWithScene(new Scene());
            return true;
        }

        @Override
        public void applicationDidEnterBackground() {
            Director.getInstance().stopAnimation();
        }

        @Override
        public void applicationWillEnterForeground() {
            Director.getInstance().startAnimation();
        }
    }

    private final Journal journal = new Journal();
    private TestGame game;

    @BeforeEach
    void provideJournal(TestGame game) {
        this.game = game;
        game.provide(Journal.class, journal);
    }

    @Test
    void settingsLanguageAndPlatformAreThereFromTheLaunchOn() {
        assertThat(game.director().getWinSize()).isEqualTo(new Size(200, 100));
        assertThat(game.director().getAnimationInterval()).isEqualTo(1.0 / 30);
        assertThat(Application.getInstance().getCurrentLanguageCode()).isEqualTo("pt");
        assertThat(Application.getInstance().getTargetPlatform()).isNotEqualTo(TargetPlatform.ANDROID);
        assertThat(game.director().getService(Greeting.class).text()).isEqualTo("hello");
    }

    @Test
    void serviceThatATestProvidesWinsOverTheGames() {
        game.provide(Greeting.class, new Greeting("stand-in"));
        assertThat(game.director().getService(Greeting.class).text()).isEqualTo("stand-in");
    }

    @Test
    void backgroundAndForegroundAlternateWhateverThePlatformRepeats() {
        EventDispatcher events = game.director().getEventDispatcher();
        events.addCustomEventListener(EventCustom.COME_TO_BACKGROUND, event -> journal.note("gone"));
        events.addCustomEventListener(EventCustom.COME_TO_FOREGROUND, event -> journal.note("back"));
        game.foreground();
        journal.expect("launch", "first enter");
        game.background();
        game.background();
        journal.expect("background", "first background", "gone");
        game.foreground();
        game.foreground();
        journal.expect("foreground", "first foreground", "back");
    }

    @Test
    void preferencesAreOnDiskOnceTheBackgroundHooksHaveRun() {
        game.background();
        Path folder = Path.of(Application.getInstance().getFileUtils().getWritablePath());
        assertThat(new Preferences(() -> folder).getStringForKey("note")).isEqualTo("written on leaving");
    }

    @Test
    void shutdownHookRunsAfterTheScenesAndWhatItSetsIsSaved() {
        game.step();
        game.restart();
        journal.expect("launch", "first enter", "first exit", "first cleanup", "shutdown");
        assertThat(game.director().getPreferences().getIntegerForKey("runs")).isEqualTo(1);
    }

    @Test
    void exitHookThatThrowsDoesNotCutTheShutdownShort() {
        game.director().getRunningScene().setOnExitCallback(() -> {
            throw new IllegalStateException("broken exit");
        });
        assertThatThrownBy(game::restart).hasMessage("broken exit");
        journal.expect("launch", "first enter", "first exit", "first cleanup", "shutdown");
    }

    @Test
    void delegateThatStopsAnimationInTheBackgroundGetsItsFramesBack() {
        try (TestGame other = TestGame.builder().delegate(Handwritten::new).open()) {
            long frames = other.director().getTotalFrames();
            other.background();
            other.step(5);
            other.foreground();
            other.step(2);
            assertThat(other.director().getTotalFrames()).isEqualTo(frames + 2);
        }
    }
}
