package stars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.Key;
import dev.copra.spi.CreationException;
import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Journal;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) {
        Journal journal = Journal.of(game);
        StarsLauncher launcher = new StarsLauncher();

        assertThat(launcher.applicationDidFinishLaunching()).isTrue();
        game.step();
        Ship ship = game.find(Ship.class);
        float start = ship.getPositionX();
        game.advance(1.25f);

        assertThat(ship.getPositionX() - start).isBetween(147f, 153f);
        assertThat(ship.shots).isEqualTo(2);
        game.press(Key.SPACE);
        assertThat(ship.speed).isEqualTo(240);
        launcher.applicationDidEnterBackground();
        assertThat(journal.take()).containsExactly("save");
        assertThatThrownBy(() -> ShipFactory.create(-1))
                .isInstanceOf(CreationException.class)
                .hasMessageContaining("stars.Ship.initWithSpeed");
    }
}
