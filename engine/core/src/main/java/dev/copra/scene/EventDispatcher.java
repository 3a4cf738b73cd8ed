package dev.copra.scene;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.event.EventCustom;
import dev.copra.event.EventListener;
import dev.copra.event.EventListenerCustom;
import dev.copra.event.internal.EventRouter;
import dev.copra.event.internal.ListenerSet;
import dev.copra.platform.internal.GameThread;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Delivers events: first to listeners of negative fixed priority, then to those of running nodes from front to back,
 * then to those of positive fixed priority. A listener that is removed during a dispatch is skipped at once; one that
 * is added waits for the next.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class EventDispatcher {
    private final EventRouter router;
    private final GameThread thread;

    /** For the engine. A game asks the Director for its dispatcher. */
    @Hidden
    public EventDispatcher(EventRouter router, GameThread thread) {
        this.router = router;
        this.thread = thread;
    }

    /** Gives a listener to a node, as {@link Node#addEventListener} does. */
    public void addEventListenerWithSceneGraphPriority(EventListener listener, Node node) {
        node.addEventListener(listener);
    }

    /** Adds a listener that hears until it is removed. Lower priorities hear first; 0 is the nodes' and is refused. */
    public void addEventListenerWithFixedPriority(EventListener listener, int priority) {
        checkPriority(priority);
        router().fixed.add(listener, priority);
    }

    /** Listens for a name at priority 1, and returns the listener. */
    public EventListenerCustom addCustomEventListener(String eventName, Consumer<EventCustom> callback) {
        EventListenerCustom listener = new EventListenerCustom(eventName, callback);
        addEventListenerWithFixedPriority(listener, 1);
        return listener;
    }

    /** Gives a listener of fixed priority another. */
    public void setPriority(EventListener listener, int priority) {
        checkPriority(priority);
        if (!router().fixed.contains(listener)) {
            throw new IllegalArgumentException("Only a listener that was added with a fixed priority can be given"
                    + " another. A node's listeners follow its drawing order.");
        }
        ListenerSet.remove(listener);
        router.fixed.add(listener, priority);
    }

    /** Removes a listener, of a node or of fixed priority. */
    public void removeEventListener(EventListener listener) {
        thread.check();
        ListenerSet.remove(listener);
    }

    /** Removes the listeners of a name: those of fixed priority and those of running nodes. */
    public void removeCustomEventListeners(String eventName) {
        router().removeAll(eventName);
    }

    /** Removes the listeners of a node, and of its descendants if asked. Those of hooks return after a cleanup. */
    public void removeEventListenersForTarget(Node target, boolean recursive) {
        change(target, recursive, ListenerSet::clear);
    }

    /** Holds the listeners of a node, and of its descendants if asked. */
    public void pauseEventListenersForTarget(Node target, boolean recursive) {
        change(target, recursive, listeners -> listeners.setPaused(true));
    }

    /** Lets the listeners of a node hear again, and those of its descendants if asked. */
    public void resumeEventListenersForTarget(Node target, boolean recursive) {
        change(target, recursive, listeners -> listeners.setPaused(false));
    }

    /** Delivers a custom event at once. */
    public void dispatchEvent(EventCustom event) {
        router().dispatch(event.getEventName(), event);
    }

    /** Delivers a custom event with no data at once. */
    public void dispatchCustomEvent(String eventName) {
        router().announce(eventName);
    }

    /** Delivers a custom event with data at once. */
    public void dispatchCustomEvent(String eventName, @Nullable Object userData) {
        EventCustom event = new EventCustom(eventName);
        event.setUserData(userData);
        dispatchEvent(event);
    }

    /** Delivers an object at once to the {@code @OnEvent} hooks and typed listeners of its type or a supertype. */
    public void post(Object event) {
        router().post(event);
    }

    /** Sets whether any event is delivered, input included. */
    public void setEnabled(boolean enabled) {
        router().setEnabled(enabled);
    }

    /** Returns whether every event is delivered. During a transition input is not, so it is false then. */
    public boolean isEnabled() {
        return router.isEnabled();
    }

    private EventRouter router() {
        thread.check();
        return router;
    }

    private static void change(Node target, boolean recursive, Consumer<ListenerSet> change) {
        change.accept(target.work().listeners());
        if (recursive) {
            for (Node child : target.childrenInDrawingOrder()) {
                change(child, true, change);
            }
        }
    }

    private static void checkPriority(int priority) {
        if (priority == 0) {
            throw new IllegalArgumentException(
                    "Priority 0 belongs to the listeners of nodes. Use a negative priority to"
                            + " hear before them, or a positive one to hear after.");
        }
    }
}
