package dev.copra.event.internal;

import dev.copra.annotations.Hidden;
import dev.copra.platform.internal.Lineup;
import org.jspecify.annotations.Nullable;

/** What the router knows of a listener. It stands in its owner's {@link ListenerSet}. */
@Hidden
public abstract class Listener extends Lineup.Member {
    /** What a listener makes of a touch that begins. Other events take no reply. */
    public enum Reply {
        PASS,
        CLAIM,
        SWALLOW
    }

    final Object channel;
    int priority;

    @Nullable
    ListenerSet set;

    @Nullable
    Seat seat;

    private boolean listening = true;

    protected Listener(Object channel) {
        this.channel = channel;
    }

    /** Hears an event, on behalf of a node or of none. */
    protected abstract Reply hear(Object event, @Nullable Object node);

    protected final boolean isListening() {
        return listening;
    }

    protected final void setListening(boolean listening) {
        this.listening = listening;
    }

    /** Returns whether it might act on events about a subject, such as a key. */
    boolean caresFor(@Nullable Object subject) {
        return !(this instanceof Choosy choosy) || choosy.wants(subject);
    }

    /** A listener that can tell beforehand which subjects it ignores. */
    public interface Choosy {
        boolean wants(@Nullable Object subject);
    }
}
