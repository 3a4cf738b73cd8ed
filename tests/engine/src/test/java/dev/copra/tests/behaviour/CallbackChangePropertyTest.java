package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.CallFunc;
import dev.copra.action.RepeatForever;
import dev.copra.action.Sequence;
import dev.copra.event.EventListener;
import dev.copra.event.EventListenerCustom;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Updates, timers, actions and listeners start and stop one another, and remove their nodes, at random. */
class CallbackChangePropertyTest {
    enum Kind {
        UPDATE,
        TIMER,
        ACTION,
        LISTENER
    }

    /** Something that is due once in every round until it is stopped. */
    private final class Job {
        final Kind kind;
        final Node node;
        Runnable stop;
        boolean live = true;
        boolean addedInItsPass;
        int age;
        int calls;

        Job(Kind kind, Node node) {
            this.kind = kind;
            this.node = node;
        }

        void call() {
            assertThat(live).as("a %s that fires is live", kind).isTrue();
            assertThat(age == 0 && addedInItsPass)
                    .as("a %s fires in the pass that added it", kind)
                    .isFalse();
            calls++;
            pass = kind;
            while (random.nextInt(5) == 0) {
                change();
            }
        }
    }

    private final List<Job> jobs = new ArrayList<>();
    private Random random;
    private Scene scene;
    private Kind pass;
    private int keys;

    @Property(seed = "12", tries = 150)
    void whatIsRemovedNeverFiresAgainAndNothingElseIsSkipped(@ForAll long seed) {
        random = new Random(seed);
        jobs.clear();
        try (TestGame game = TestGame.open()) {
            scene = game.show(new Scene());
            IntStream.range(0, 8).forEach(i -> scene.addChild(new Node()));
            for (int round = 0; round < 40; round++) {
                pass = null;
                IntStream.range(0, 4).forEach(i -> change());
                game.step();
                game.director().getEventDispatcher().dispatchCustomEvent("ping");
                jobs.forEach(this::endRound);
            }
        }
    }

    private void endRound(Job job) {
        // A new job may wait for its pass, and a timer then for its clock to start.
        boolean due = job.age >= (job.kind == Kind.TIMER && !job.addedInItsPass ? 2 : 1);
        assertThat(job.calls).as("calls of a %s", job.kind).isBetween(due ? 1 : 0, 1);
        job.calls = 0;
        job.age++;
    }

    private void change() {
        Node node = scene.getChildren().get(random.nextInt(scene.getChildrenCount()));
        int choice = random.nextInt(12);
        if (choice == 0) {
            forget(job -> job.node.equals(node));
            node.removeFromParent();
            scene.addChild(new Node());
        } else if (choice == 1) {
            forget(job -> job.node.equals(node) && (job.kind == Kind.UPDATE || job.kind == Kind.TIMER));
            node.unscheduleAllCallbacks();
        } else if (choice == 2) {
            node.setLocalZOrder(random.nextInt(5));
        } else if (choice < 6 && !jobs.isEmpty()) {
            Job stopped = jobs.get(random.nextInt(jobs.size()));
            forget(stopped::equals);
            stopped.stop.run();
        } else {
            start(new Job(Kind.values()[random.nextInt(4)], node));
        }
    }

    private void forget(Predicate<Job> gone) {
        jobs.stream().filter(gone).forEach(job -> job.live = false);
        jobs.removeIf(gone);
    }

    private void start(Job job) {
        Node node = job.node;
        job.addedInItsPass = job.kind == pass;
        switch (job.kind) {
            case UPDATE -> {
                forget(other -> other.kind == Kind.UPDATE && other.node.equals(node));
                node.scheduleUpdateWithPriority(dt -> job.call(), random.nextInt(5) - 2);
                job.stop = node::unscheduleUpdate;
            }
            case TIMER -> {
                String key = "timer" + keys++;
                node.schedule(dt -> job.call(), 0, key);
                job.stop = () -> node.unschedule(key);
            }
            case ACTION -> job.stop = node.runAction(new RepeatForever(new Sequence(new CallFunc(job::call))))::stop;
            case LISTENER -> {
                EventListener listener = new EventListenerCustom("ping", event -> job.call());
                node.addEventListener(listener);
                job.stop = () -> node.removeEventListener(listener);
            }
        }
        jobs.add(job);
    }
}
