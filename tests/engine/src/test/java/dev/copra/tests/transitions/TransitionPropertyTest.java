package dev.copra.tests.transitions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionFlipX;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TransitionPropertyTest {
    @Property(seed = "21", tries = 150)
    void randomChangesAlsoFromHooksKeepEverySceneInOrderAndEndOnTheTopOne(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> log = new ArrayList<>();
        List<Probe> made = new ArrayList<>();
        Deque<Probe> model = new ArrayDeque<>();
        try (TestGame game = TestGame.open()) {
            Director director = game.director();
            Runnable[] change = new Runnable[1];
            change[0] = () -> {
                if (made.size() >= 25) {
                    return;
                }
                if (model.size() > 1 && random.nextInt(3) == 0) {
                    model.pop();
                    director.popScene(below -> new TransitionFlipX(random.nextFloat() / 8, below));
                    return;
                }
                Probe scene = new Probe("s" + made.size(), Color4B.RED, log);
                made.add(scene);
                scene.onAnyHook = () -> {
                    if (random.nextInt(8) == 0) {
                        change[0].run();
                    }
                };
                Scene request = random.nextBoolean() ? scene : new TransitionFade(random.nextFloat() / 8, scene);
                boolean replacing = random.nextBoolean();
                if (replacing) {
                    model.poll();
                }
                model.push(scene);
                (replacing ? (Consumer<Scene>) director::replaceScene : (Consumer<Scene>) director::pushScene)
                        .accept(request);
            };
            while (made.size() < 25) {
                change[0].run();
                game.step(random.nextInt(8));
            }
            game.step(30);
            assertThat(director.getRunningScene()).isSameAs(model.peek());
            assertThat(director.getEventDispatcher().isEnabled()).isTrue();
        }
        for (Probe scene : made) {
            String life = log.stream()
                    .filter(line -> line.startsWith(scene.getName() + " "))
                    .map(line -> line.substring(line.indexOf(' ')))
                    .collect(Collectors.joining());
            assertThat(life)
                    .as(scene.getName())
                    .matches("( enter entered leaving exit)*( enter entered exit)? cleanup");
        }
    }
}
