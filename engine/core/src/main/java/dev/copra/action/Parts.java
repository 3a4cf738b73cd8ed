package dev.copra.action;

import java.util.Arrays;
import java.util.List;

/** What the actions that hold other actions have in common. */
final class Parts {
    static final FiniteTimeAction[] NONE = new FiniteTimeAction[0];

    private Parts() {}

    static FiniteTimeAction[] of(List<? extends FiniteTimeAction> actions) {
        FiniteTimeAction[] parts = actions.toArray(NONE);
        if (Arrays.asList(parts).contains(null)) {
            throw new IllegalArgumentException("One of the actions is null. A list of actions needs no end marker.");
        }
        return parts;
    }

    static FiniteTimeAction[] clones(FiniteTimeAction[] parts) {
        return Arrays.stream(parts).map(FiniteTimeAction::clone).toArray(FiniteTimeAction[]::new);
    }

    /** Returns how far a time has come through a span, both as fractions of the whole. An empty span is over. */
    static float progress(float time, float start, float end) {
        return end > start ? (time - start) / (end - start) : 1;
    }

    static boolean hasReached(float time, float boundary) {
        return time >= boundary - FiniteTimeAction.SLACK;
    }
}
