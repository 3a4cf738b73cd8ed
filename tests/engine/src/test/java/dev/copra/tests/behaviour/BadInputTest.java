package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.copra.action.CallFunc;
import dev.copra.action.DelayTime;
import dev.copra.action.FadeTo;
import dev.copra.action.MoveBy;
import dev.copra.action.Repeat;
import dev.copra.action.ScaleBy;
import dev.copra.action.Sequence;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.Service;
import dev.copra.app.Director;
import dev.copra.event.EventListener;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.math.Color3B;
import dev.copra.scene.Action;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BadInputTest extends OnEmptyScene {
    @Service
    static final class Wallet {}

    @GameNode
    static class Shop extends Node {
        @OnEnter
        void open(Wallet wallet) {}

        @Every(1)
        void restock() {}
    }

    @Test
    void nodeAddedTwiceNamesBothParentsAndStaysAsItWas() {
        Node child = add(new Probe("child"));
        Node other = new Probe("other");
        refused(() -> other.addChild(child, 5, "renamed"), "\"child\"", "\"other\"", "Scene", "removeFromParent()");
        assertThat(child.getParent()).isSameAs(scene);
        assertThat(child.getName()).isEqualTo("child");
        assertThat(child.getLocalZOrder()).isZero();
    }

    @Test
    void nodeCannotLieUnderItself() {
        Node top = new Node();
        Node below = new Node();
        refused(() -> top.addChild(top), "under itself");
        top.addChild(below);
        refused(() -> below.addChild(top), "under itself", "outside its own subtree");
    }

    @Test
    void sceneCannotBeInTwoPlaces() {
        Scene nested = add(new Scene());
        refused(() -> new Node().addChild(scene), "running scene", "Director");
        refused(() -> director.pushScene(scene), "already on the scene stack");
        refused(() -> director.pushScene(nested), "is a child of", "removeFromParent()");
        refused(() -> director.runWithScene(new Scene()), "replaceScene or pushScene");
        assertThat(director.getSceneStackSize()).isEqualTo(1);
    }

    @Test
    void callsFromAnotherThreadNameBothThreadsAndTheWayOver() throws InterruptedException {
        Node node = add();
        Action move = node.runAction(new MoveBy(1, 1, 1));
        EventDispatcher events = director.getEventDispatcher();
        List<ThrowingCallable> calls = List.of(
                () -> node.setPosition(1, 1),
                () -> node.setScale(2),
                () -> node.setOpacity(1),
                () -> node.setVisible(false),
                () -> node.addChild(new Node()),
                node::removeFromParent,
                () -> node.runAction(new DelayTime(1)),
                move::stop,
                () -> node.scheduleOnce(dt -> {}, 1),
                () -> node.post("news"),
                () -> events.dispatchCustomEvent("news"),
                () -> director.getScheduler().setTimeScale(2),
                director::popScene,
                director::end);
        for (ThrowingCallable call : calls) {
            assertThat(onAnotherThread(call))
                    .hasMessageContainingAll(
                            "\"loader\"", Thread.currentThread().getName(), "runOnGameThread");
        }
        assertThat(onAnotherThread(Director::getInstance)).hasMessageContaining("No game is running on thread");
    }

    @Test
    void anotherThreadCanHandWorkOver() throws InterruptedException {
        assertThat(onAnotherThread(() -> director.runOnGameThread(() -> add(new Probe("loaded")))))
                .isNull();
        step(1);
        journal.expect("loaded ready", "loaded enter", "loaded entered");
    }

    @Test
    void missingServiceSaysHowToProvideIt() {
        refused(() -> add(new Shop()), "director.provide(Wallet.class", "game.provide(Wallet.class");
    }

    @Test
    void actionCannotRunOnTwoNodes() {
        MoveBy move = add().runAction(new MoveBy(1, 1, 1));
        refused(() -> add().runAction(move), "MoveBy is still running", "clone()");
    }

    @Test
    void listenerCannotBeAddedTwiceOrAtPriorityZero() {
        EventDispatcher events = director.getEventDispatcher();
        EventListener listener = new EventListenerKeyboard();
        refused(() -> events.addEventListenerWithFixedPriority(listener, 0), "Priority 0", "negative");
        scene.addEventListener(listener);
        refused(() -> add().addEventListener(listener), "already been added to Scene");
        refused(() -> events.setPriority(listener, 1), "fixed priority");
    }

    @Test
    void unknownTimerListsTheKnownOnes() {
        refused(() -> new Shop().reschedule("restok", 1), "\"restok\"", "[restock]");
    }

    @Test
    void impossibleNumbersAreNamed() {
        refused(() -> new MoveBy(Float.NaN, 1, 1), "duration", "NaN");
        refused(() -> new DelayTime(-1), "duration", "-1");
        refused(() -> new FadeTo(1, 256), "0 to 255", "256");
        refused(() -> new Repeat(new DelayTime(1), -1), "RepeatForever");
        refused(() -> new ScaleBy(1, 0).reverse(), "ScaleTo");
        refused(() -> new Sequence(new DelayTime(1), null), "null", "end marker");
        refused(() -> scene.schedule(dt -> {}, -1, "timer"), "interval", "-1");
        refused(() -> scene.schedule(dt -> {}, 1, -2, 0, "timer"), "repeat", "-2");
        refused(() -> scene.setGlobalZOrder(Float.NaN), "NaN");
        refused(() -> director.getScheduler().setTimeScale(-1), "time scale", "-1");
        refused(() -> director.setAnimationInterval(0), "1.0 / 60");
        refused(() -> director.popToSceneStackLevel(-1), "-1");
        refused(() -> new Color3B(0, 300, 0), "0 to 255", "300");
    }

    @Test
    void frameCannotBePlayedFromInsideAFrame() {
        scene.runAction(new CallFunc(director::mainLoop));
        refused(() -> step(1), "inside a frame");
    }

    private static void refused(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).hasMessageContainingAll(words);
    }

    private static Throwable onAnotherThread(ThrowingCallable call) throws InterruptedException {
        AtomicReference<Throwable> thrown = new AtomicReference<>();
        Thread thread = new Thread(() -> thrown.set(catchThrowable(call)), "loader");
        thread.start();
        thread.join();
        return thrown.get();
    }
}
