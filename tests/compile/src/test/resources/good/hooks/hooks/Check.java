package hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.app.Director;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Journal;
import dev.copra.tests.compile.Scenario;

public class Check implements Scenario {
    private final Scene scene = new Scene();

    @Override
    public void play(TestGame game) {
        Journal journal = Journal.of(game);
        game.show(scene);
        lifecycle(game, journal);
        time(game);
        input(game, journal);
        events(journal);
    }

    private void lifecycle(TestGame game, Journal journal) {
        Lifecycle node = LifecycleFactory.create();
        scene.addChild(node);
        assertThat(journal.take()).containsExactly("ready", "enter 1", "enter 2 or foreground", "arrived");
        game.background();
        game.foreground();
        assertThat(journal.take()).containsExactly("background", "enter 2 or foreground");
        node.removeFromParent();
        assertThat(journal.take()).containsExactly("leaving", "exit", "cleanup");
    }

    private void time(TestGame game) {
        Clock clock = new Clock();
        scene.addChild(clock);
        game.advance(0.9f);
        assertThat(clock.calls).startsWith("early", "late", "early");
        assertThat(clock.elapsed).isBetween(0.85f, 0.95f);
        assertThat(clock.chimes).isZero();
        game.advance(0.45f);
        assertThat(clock.chimes).isEqualTo(2);
        game.advance(2);
        assertThat(clock.chimes).isEqualTo(3);
    }

    private void input(TestGame game, Journal journal) {
        Backdrop backdrop = new Backdrop();
        Button button = new Button();
        button.setContentSize(50, 50);
        scene.addChild(backdrop);
        scene.addChild(button);

        game.tap(10, 10);
        assertThat(journal.take()).containsExactly("tap");
        assertThat(backdrop.claimed).isZero();
        game.tap(100, 100);
        assertThat(journal.take()).isEmpty();
        assertThat(backdrop.watched).isEqualTo(2);
        assertThat(backdrop.claimed).isEqualTo(2);

        game.press(Key.A);
        game.press(Key.B);
        game.press(Key.C);
        game.release(Key.C);
        assertThat(journal.take()).containsExactly("down A", "down B", "behind B", "behind C", "up C");
    }

    private void events(Journal journal) {
        scene.addChild(new Listener());
        scene.post(new Listener.Scored(5));
        scene.post(new Listener.Changed<>("gold"));
        Director.getInstance().getEventDispatcher().dispatchCustomEvent("ping");
        Director.getInstance().getEventDispatcher().dispatchCustomEvent("pong");
        assertThat(journal.take()).containsExactly("scored 5", "changed gold", "named ping", "pong");
    }
}
