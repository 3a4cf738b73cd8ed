package dev.copra.action;

import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plays an action of several parts backwards. A part learns where it starts only once those before it have ended, so
 * copies of them all are first taken to their ends, in order, and kept running to be led back.
 */
final class Rewind {
    private static final int MOST_PARTS = 100_000;

    private final List<FiniteTimeAction> running = new ArrayList<>();
    private int parts;

    static boolean isNeededFor(FiniteTimeAction action) {
        if (action instanceof ActionEase ease) {
            return isNeededFor(ease.getInnerAction());
        }
        if (action instanceof TargetedAction targeted) {
            return isNeededFor(targeted.action);
        }
        if (action instanceof ReverseTime reversed) {
            return isNeededFor(reversed.action);
        }
        return action instanceof Sequence
                || action instanceof Spawn
                || action instanceof Repeat
                || action instanceof ActionInstant;
    }

    /** Puts a node where an action would leave it, and returns the action that leads back from there. */
    FiniteTimeAction fromEndOf(FiniteTimeAction action, Node target) {
        if (++parts > MOST_PARTS) {
            throw new IllegalArgumentException("ReverseTime cannot play more than " + MOST_PARTS
                    + " parts backwards, counting each repeat. Put the Repeat around the ReverseTime.");
        }
        if (action instanceof ActionInstant || (action instanceof ReverseTime && isNeededFor(action))) {
            return action.reverse();
        }
        if (action instanceof Sequence sequence) {
            return inTurn(sequence.parts(), sequence.getDuration(), target);
        }
        if (action instanceof Repeat repeat) {
            return inTurn(Collections.nCopies(repeat.times(), repeat.getInnerAction()), repeat.getDuration(), target);
        }
        if (action instanceof Spawn spawn) {
            return spawn.backwards(part -> fromEndOf(part, target));
        }
        if (action instanceof ActionEase ease && isNeededFor(ease)) {
            return ease.mirroring((ActionInterval) fromEndOf(ease.getInnerAction(), target));
        }
        if (action instanceof TargetedAction targeted && isNeededFor(targeted)) {
            Node forced = targeted.getForcedTarget() != null ? targeted.getForcedTarget() : target;
            return new TargetedAction(forced, fromEndOf(targeted.action, forced));
        }
        FiniteTimeAction copy = action.clone();
        copy.startWithTarget(target);
        running.add(copy);
        copy.update(1);
        return new ActionFloat(copy.getDuration(), 1, 0, copy::update);
    }

    /** Stops the copies, the last first, so that those which restore something leave what the first one found. */
    void stop() {
        while (!running.isEmpty()) {
            running.remove(running.size() - 1).stop();
        }
    }

    private Sequence inTurn(List<FiniteTimeAction> actions, float duration, Node target) {
        List<FiniteTimeAction> back = new ArrayList<>();
        for (FiniteTimeAction action : actions) {
            back.add(fromEndOf(action, target));
        }
        Collections.reverse(back);
        Sequence sequence = new Sequence(back);
        sequence.setDuration(duration);
        return sequence;
    }
}
