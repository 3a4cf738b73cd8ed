package dev.copra.tests.behaviour;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.event.Event;
import dev.copra.event.EventCustom;
import dev.copra.event.EventListener;
import dev.copra.event.EventListenerCustom;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CustomEventTest extends OnEmptyScene {
    interface News {}

    record GoldChanged(int gold) implements News {}

    @GameNode
    static class Hud extends Node {
        @OnEvent
        void show(Journal journal, GoldChanged event) {
            journal.note("gold " + event.gold());
        }

        @OnEvent
        void flash(News news, Journal journal) {
            journal.note("news");
        }

        @OnEvent("score")
        void score(EventCustom event, Journal journal) {
            journal.note("score " + event.getUserData());
        }
    }

    private EventDispatcher events;

    @BeforeEach
    void findDispatcher() {
        events = director.getEventDispatcher();
    }

    @Test
    void hooksHearTheirTypeItsSubtypesOrTheirName() {
        add(new Hud());
        scene.post(new GoldChanged(5));
        scene.post("score");
        events.dispatchCustomEvent("score", 7);
        journal.expect("gold 5", "news", "score 7");
    }

    @Test
    void hooksHearOnlyWhileRunningButAlsoInAPausedTree() {
        Hud hud = new Hud();
        events.dispatchCustomEvent("score", 1);
        add(hud).pauseTree();
        events.dispatchCustomEvent("score", 2);
        events.post(new News() {});
        hud.removeFromParent();
        events.dispatchCustomEvent("score", 3);
        add(hud);
        events.dispatchCustomEvent("score", 4);
        journal.expect("score 2", "news", "score 4");
    }

    @Test
    void negativePrioritiesHearFirstThenNodesThenPositiveOnes() {
        EventListener ten = listen("ten", 10, event -> {});
        listen("minus one", -1, event -> {});
        scene.addEventListener(new EventListenerCustom("ping", event -> journal.note(event.getCurrentTarget())));
        listen("three", 3, event -> {});
        listen("three later", 3, event -> {});
        ping("minus one", "Scene", "three", "three later", "ten");

        events.setPriority(ten, -5);
        listen("stopper", 2, Event::stopPropagation);
        ping("ten", "minus one", "Scene", "stopper");
    }

    @Test
    void listenersCanBeDisabledPausedAndRemoved() {
        EventListener fixed = listen("fixed", 1, event -> {});
        add().addEventListener(new EventListenerCustom("ping", event -> journal.note("node")));
        fixed.setEnabled(false);
        ping("node");
        fixed.setEnabled(true);
        events.pauseEventListenersForTarget(scene, true);
        ping("fixed");
        events.resumeEventListenersForTarget(scene, true);
        events.setEnabled(false);
        ping();
        events.setEnabled(true);
        events.removeEventListenersForTarget(scene, true);
        ping("fixed");
        events.removeCustomEventListeners("ping");
        ping();
    }

    @Test
    void listenerAddedToANodeHearsAgainAfterACleanup() {
        Node node = add();
        node.addEventListener(new EventListenerCustom("ping", event -> journal.note("node")));
        node.removeFromParent();
        ping();
        add(node);
        ping("node");
    }

    @Test
    void listenerThatRemovesItselfAndAnotherAndFiresAgainLeavesTheRestToHearBoth() {
        List<EventListener> doomed = new ArrayList<>();
        listen("first", 1, event -> {});
        doomed.add(listen("remover", 2, event -> {
            doomed.forEach(events::removeEventListener);
            events.dispatchCustomEvent("ping");
            journal.note("inner done");
        }));
        doomed.add(listen("victim", 3, event -> {}));
        listen("last", 4, event -> {});
        ping("first", "remover", "first", "last", "inner done", "last");
    }

    @Test
    void listenerAddedDuringADispatchWaitsForTheNext() {
        listen("adder", 1, event -> listen("added", 2, inner -> {}));
        ping("adder");
        ping("adder", "added");
    }

    private EventListener listen(String name, int priority, Consumer<EventCustom> then) {
        EventListener listener = new EventListenerCustom("ping", event -> {
            journal.note(name);
            then.accept(event);
        });
        events.addEventListenerWithFixedPriority(listener, priority);
        return listener;
    }

    private void ping(String... heard) {
        events.dispatchCustomEvent("ping");
        journal.expect(heard);
    }
}
