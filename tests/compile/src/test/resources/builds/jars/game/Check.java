package game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Journal;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) {
        Journal journal = Journal.of(game);

        show(game, BossFactory.create());
        assertThat(journal.take()).containsExactly("boss zulu", "enemy alpha", "boss widened", "boss roar");

        game.press(Key.A);
        game.press(Key.B);
        assertThat(journal.take()).containsExactly("key B");

        new StarsLauncher().applicationDidFinishLaunching();
        assertThat(journal.take()).containsExactly("zulu", "alpha", "mike", "own");
    }
}
