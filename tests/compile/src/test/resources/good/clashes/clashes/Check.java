package clashes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    @java.lang.Override
    public void play(TestGame game) {
        Hooks hooks = HooksFactory.create(new String(), "created", 0, 1, new CreationException());
        Key key = new Key();
        show(game, hooks);

        hooks.post(key);
        game.press(dev.copra.annotations.Key.A);
        dev.copra.app.Director.getInstance()
                .getEventDispatcher()
                .dispatchCustomEvent("$L \"$\" */ \\u0022 \n é游😀");

        assertThat(hooks.heard).containsExactly("created", key, dev.copra.annotations.Key.A, "text");
        assertThatThrownBy(() -> HooksFactory.create(new String(), "", 0, 0, new CreationException()))
                .isInstanceOf(dev.copra.spi.CreationException.class);

        ApplicationLauncher launcher = new ApplicationLauncher();
        game.provide(Director.class, new Director());
        assertThat(launcher.applicationDidFinishLaunching()).isTrue();
        assertThat(launcher.getSettings().title()).isEqualTo("$T \"Zoë\" */ \\u000a\n游戏");
        assertThat(launcher.getSettings().searchPaths()).containsExactly("hd\\$S", "<error>");
    }
}
