import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    @Override
    public void play(TestGame game) {
        show(game, new Rock());
    }
}
