package dev.copra.scene;

import dev.copra.event.internal.Listener;
import dev.copra.event.internal.ListenerSet;
import dev.copra.scene.internal.Stage;
import dev.copra.schedule.internal.Agenda;
import dev.copra.schedule.internal.Timing;
import dev.copra.spi.Services;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node's actions, updates, timers and listeners: what runs only while it does. Each part is made on first use. */
final class NodeWork {
    @Nullable
    Components components;

    private final Node node;
    private @Nullable NodeActions actions;
    private @Nullable Agenda agenda;
    private @Nullable ListenerSet listeners;
    private @Nullable List<Listener> hookListeners;
    private @Nullable Stage runningOn;
    private boolean hooksScheduled;
    private boolean paused;

    NodeWork(Node node) {
        this.node = node;
    }

    Components components() {
        if (components == null) {
            components = new Components(node);
        }
        return components;
    }

    NodeActions actions() {
        if (actions == null) {
            actions = new NodeActions(node);
            actions.setPaused(paused);
            actions.setHeld(node.held);
            if (runningOn != null) {
                actions.start(runningOn.actions);
            }
        }
        return actions;
    }

    /** Returns the updates and timers, those of the hooks among them, so that they can be changed before an entry. */
    Agenda agenda() {
        if (agenda == null) {
            agenda = new Agenda(null);
            agenda.setPaused(paused);
            agenda.setHeld(node.held);
            if (runningOn != null) {
                agenda.start(runningOn.ticker);
            }
        }
        if (!hooksScheduled) {
            hooksScheduled = true;
            scheduleUpdateHooks();
            for (NodeHooks.Timer timer : node.hooks.timers) {
                agenda.schedule(timer.key(), node, timer.hook(), timer.timing());
            }
        }
        return agenda;
    }

    ListenerSet listeners() {
        if (listeners == null) {
            listeners = new ListenerSet(node);
            listeners.setPaused(paused);
            listeners.setInputHeld(node.held);
            if (runningOn != null) {
                listeners.start(runningOn.events);
            }
        }
        return listeners;
    }

    void scheduleUpdateHooks() {
        Agenda updates = agenda();
        for (int i = 0; i < node.hooks.updates.size(); i++) {
            NodeHooks.Update update = node.hooks.updates.get(i);
            if (!updates.hasUpdate(update.hook())) {
                updates.addUpdate(node, update.hook(), update.priority());
            }
        }
    }

    void reschedule(String key, float interval) {
        if (agenda().reschedule(key, interval)) {
            return;
        }
        List<String> keys = new ArrayList<>();
        for (NodeHooks.Timer timer : node.hooks.timers) {
            if (timer.key().equals(key)) {
                agenda().schedule(
                                key,
                                node,
                                timer.hook(),
                                new Timing(interval, timer.timing().repeat(), 0));
                return;
            }
            keys.add(timer.key());
        }
        throw new IllegalArgumentException(node + " has no timer \"" + key + "\" to reschedule. Name one that is"
                + " scheduled, or one of its @Every methods: " + keys + ".");
    }

    /** Sets the work going, unless it already is. */
    void start(Stage stage) {
        if (runningOn != null) {
            return;
        }
        if (!node.hooks.updates.isEmpty() || !node.hooks.timers.isEmpty()) {
            agenda();
        }
        if (hookListeners == null && node.hooks.hasListeners()) {
            addHookListeners(stage.services);
        }
        runningOn = stage;
        if (actions != null) {
            actions.start(stage.actions);
        }
        if (agenda != null) {
            agenda.start(stage.ticker);
        }
        if (listeners != null) {
            listeners.start(stage.events);
        }
    }

    void stop() {
        runningOn = null;
        if (actions != null) {
            actions.stop();
        }
        if (agenda != null) {
            agenda.stop();
        }
        if (listeners != null) {
            listeners.stop();
        }
    }

    /** Drops actions, timers and whatever the hooks set going. Listeners that the game added stay. */
    void clear() {
        if (agenda != null) {
            agenda.clear();
        }
        hooksScheduled = false;
        if (hookListeners != null) {
            hookListeners.forEach(ListenerSet::remove);
            hookListeners = null;
        }
        if (actions != null) {
            actions.removeIf(action -> true);
        }
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        if (actions != null) {
            actions.setPaused(paused);
        }
        if (agenda != null) {
            agenda.setPaused(paused);
        }
        if (listeners != null) {
            listeners.setPaused(paused);
        }
    }

    void setHeld(boolean held) {
        if (actions != null) {
            actions.setHeld(held);
        }
        if (agenda != null) {
            agenda.setHeld(held);
        }
        if (listeners != null) {
            listeners.setInputHeld(held);
        }
    }

    private void addHookListeners(Services services) {
        List<Listener> added = new ArrayList<>();
        if (!node.hooks.touches.isEmpty()) {
            added.add(new TouchHookListener(node, services));
        }
        if (!node.hooks.keys.isEmpty()) {
            added.add(new KeyHookListener(node, services));
        }
        for (NodeHooks.OnEvent hook : node.hooks.events) {
            added.add(hook.listen(node, services));
        }
        for (Listener listener : added) {
            listeners().add(listener, 0);
        }
        hookListeners = added;
    }
}
