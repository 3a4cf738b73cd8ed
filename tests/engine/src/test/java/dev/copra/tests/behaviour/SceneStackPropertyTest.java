package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Director;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random requests, from outside and from the scenes' own hooks, against a plain list. */
class SceneStackPropertyTest {
    private final List<Tracked> model = new ArrayList<>();
    private final List<Tracked> made = new ArrayList<>();
    private Random random;
    private Director director;
    private int requestsLeft;

    private final class Tracked {
        final Scene scene = new Scene();
        boolean inside;
        int cleanups;

        Tracked() {
            made.add(this);
            scene.setOnEnterCallback(() -> {
                assertThat(made).noneMatch(other -> other.inside);
                assertThat(model).endsWith(this);
                inside = true;
                maybeRequest();
            });
            scene.setOnExitCallback(() -> {
                assertThat(inside).isTrue();
                inside = false;
                maybeRequest();
            });
            scene.setOnCleanupCallback(() -> {
                assertThat(inside).isFalse();
                assertThat(model).doesNotContain(this);
                cleanups++;
                maybeRequest();
            });
        }
    }

    @Property(seed = "13", tries = 150)
    void topOfTheStackRunsAndEveryDroppedSceneIsCleanedUpOnce(@ForAll long seed) {
        random = new Random(seed);
        requestsLeft = 0;
        model.clear();
        made.clear();
        try (TestGame game = TestGame.open()) {
            director = game.director();
            model.add(new Tracked());
            game.show(model.get(0).scene);
            for (int round = 0; round < 25; round++) {
                requestsLeft = 5;
                request();
                maybeRequest();
                game.step();
                requestsLeft = 0;
                game.step();
                checkAgainstModel();
            }
            model.clear();
        }
        assertThat(made).allMatch(tracked -> !tracked.inside && tracked.cleanups == 1);
    }

    private void checkAgainstModel() {
        Tracked top = model.get(model.size() - 1);
        assertThat(director.getSceneStackSize()).isEqualTo(model.size());
        assertThat(director.getRunningScene()).isSameAs(top.scene);
        assertThat(made).filteredOn(tracked -> tracked.inside).containsExactly(top);
        assertThat(made).allMatch(tracked -> tracked.cleanups == (model.contains(tracked) ? 0 : 1));
    }

    private void maybeRequest() {
        while (requestsLeft > 0 && random.nextBoolean()) {
            requestsLeft--;
            request();
        }
    }

    /** The model changes first, because a request may run cleanup hooks that make further ones. */
    private void request() {
        int choice = random.nextInt(6);
        if (choice == 0 && model.size() > 1) {
            model.remove(model.size() - 1);
            director.popScene();
        } else if (choice == 1) {
            int level = 1 + random.nextInt(model.size());
            model.subList(level, model.size()).clear();
            director.popToSceneStackLevel(level);
        } else if (choice == 2) {
            Tracked next = new Tracked();
            model.set(model.size() - 1, next);
            director.replaceScene(next.scene);
        } else {
            Tracked next = new Tracked();
            model.add(next);
            director.pushScene(next.scene);
        }
    }
}
