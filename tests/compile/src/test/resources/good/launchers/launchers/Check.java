package launchers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.ApplicationDelegate;
import dev.copra.spi.GameSettings;
import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Journal;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) {
        Journal journal = Journal.of(game);

        ApplicationDelegate full = new FullLauncher();
        assertThat(full.getSettings())
                .usingRecursiveComparison()
                .isEqualTo(GameSettings.of("com.example.full-game")
                        .withTitle("Full")
                        .withDesignResolution(GameSettings.MAX_SIDE, 1, ResolutionPolicy.FIXED_WIDTH)
                        .withFps(1000)
                        .withDisplayStats(true)
                        .withSearchPaths("hd"));
        assertThat(journal.take()).isEmpty();
        assertThat(full.applicationDidFinishLaunching()).isTrue();
        assertThat(journal.take()).containsExactly("constructed", "base zulu", "alpha", "last");
        live(full);
        assertThat(journal.take()).containsExactly("either", "either", "close");

        ApplicationDelegate refusing = new Odd_RefusingLauncher();
        assertThat(refusing.getSettings())
                .usingRecursiveComparison()
                .isEqualTo(GameSettings.of("launchers.Odd.Refusing")
                        .withDesignResolution(960, 640, ResolutionPolicy.SHOW_ALL));
        assertThat(refusing.applicationDidFinishLaunching()).isFalse();
        assertThat(journal.take()).containsExactly("base zulu");

        ApplicationDelegate failing = new Odd_FailingLauncher();
        assertThatThrownBy(failing::applicationDidFinishLaunching).hasMessage("broken");
        live(failing);
        assertThat(journal.take()).isEmpty();
    }

    private static void live(ApplicationDelegate delegate) {
        delegate.applicationDidEnterBackground();
        delegate.applicationWillEnterForeground();
        delegate.applicationWillTerminate();
    }
}
