package game;

import static game.CrewFactory.*;
import static game.ShipFactory.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Journal;
import dev.copra.tests.compile.Scenario;
import java.util.List;
import made.Config;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) {
        Journal journal = Journal.of(game);

        show(game, create());

        assertThat(journal.take()).containsExactly("hull", "ship");
        assertThat(create(List.of(new Config(3))).lives).isEqualTo(3);
        assertThat(new StarsLauncher().getSettings().title()).isEqualTo("Late");
    }
}
