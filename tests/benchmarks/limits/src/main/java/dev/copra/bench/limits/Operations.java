package dev.copra.bench.limits;

import dev.copra.action.DelayTime;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnTap;
import dev.copra.bench.Figures;
import dev.copra.math.Color4B;
import dev.copra.scene.Action;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GameSetup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Single operations in a small scene and in a large one. Each works on as many nodes, spread through the scene. */
final class Operations {
    private static final int SMALL = 1000;
    private static final int LARGE = 100_000;
    private static final int CHOSEN = 100;
    private static final int ROUNDS = 300;

    private final GameDriver driver;
    private final Scene scene = new Scene();
    private final List<Node> chosen = new ArrayList<>();

    private Operations(GameDriver driver, int count) {
        this.driver = driver;
        for (int i = 0; i < count; i++) {
            Node node = new LayerColor(Color4B.WHITE, 8, 8);
            node.runAction(new DelayTime(1e6f));
            scene.addChild(node);
            if (i % (count / CHOSEN) == 0) {
                chosen.add(node);
            }
        }
        Node button = new Button();
        button.setContentSize(100, 100);
        scene.addChild(button);
        driver.show(scene);
    }

    static void measure() {
        double[] unusedWarmUp = nanosAt(SMALL);
        double[] small = nanosAt(SMALL);
        double[] large = nanosAt(LARGE);
        String[] names = {"removing a child", "stopping an action", "dispatching a touch"};
        for (int i = 0; i < names.length; i++) {
            System.out.println(
                    Figures.limit(names[i] + ": among 100,000 nodes over 1,000", large[i] / small[i], "times"));
        }
    }

    private static double[] nanosAt(int count) {
        GameDriver driver = new GameDriver(new GameSetup(EmptyGameLauncher::new, 0, 0, 0, Locale.ROOT));
        try {
            return new Operations(driver, count).timeAll();
        } finally {
            driver.close();
        }
    }

    private double[] timeAll() {
        Action[] actions = new Action[CHOSEN];
        Arrays.setAll(actions, i -> chosen.get(i).runAction(new DelayTime(1e6f)));
        return new double[] {
            time(i -> chosen.get(i).removeFromParentAndCleanup(false), i -> scene.addChild(chosen.get(i))),
            time(i -> chosen.get(i).stopAction(actions[i]), i -> chosen.get(i).runAction(actions[i])),
            time(this::tap, i -> {})
        };
    }

    private void tap(int unused) {
        driver.send(input -> {
            input.touchBegan(0, 50, 700);
            input.touchEnded(0, 50, 700);
        });
    }

    /** Returns the median time of a round. No frame runs between, which would leave a large scene's caches cold. */
    private static double time(IntConsumer operation, IntConsumer undo) {
        double[] nanos = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            for (int i = 0; i < CHOSEN; i++) {
                operation.accept(i);
            }
            nanos[round] = (double) (System.nanoTime() - start);
            IntStream.range(0, CHOSEN).forEach(undo);
        }
        return Figures.median(nanos);
    }

    @GameNode
    static final class Button extends Node {
        @OnTap
        void press() {
            setTag(getTag() + 1);
        }
    }
}
