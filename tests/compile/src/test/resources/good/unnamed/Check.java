import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) {
        Rock rock = RockFactory.create();
        show(game, rock);

        assertThat(rock.entered).isTrue();
        assertThat(new RocksLauncher().getSettings().id()).isEqualTo("Rocks");
        assertThat(new RocksLauncher().applicationDidFinishLaunching()).isTrue();
    }
}
