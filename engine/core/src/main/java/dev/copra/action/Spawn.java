package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Runs actions at the same time. It lasts as long as the longest. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Spawn extends ActionInterval {
    private FiniteTimeAction[] parts = Parts.NONE;
    private float longest;

    /** Creates an empty spawn. */
    @Create
    public Spawn() {}

    /** Creates a spawn of actions. */
    public Spawn(FiniteTimeAction... actions) {
        initWithActions(actions);
    }

    /** Creates a spawn of a list of actions. */
    public Spawn(List<? extends FiniteTimeAction> actions) {
        initWithActions(actions);
    }

    /** Takes the actions. */
    @Create
    public final void initWithActions(FiniteTimeAction... actions) {
        initWithActions(Arrays.asList(actions));
    }

    /** Takes a list of the actions. */
    @Create
    public final void initWithActions(List<? extends FiniteTimeAction> actions) {
        stop();
        parts = Parts.of(actions);
        longest = 0;
        for (FiniteTimeAction part : parts) {
            longest = Math.max(longest, part.getDuration());
        }
        setDuration(longest);
    }

    @Override
    protected final void onStart(Node target) {
        int started = 0;
        try {
            for (; started < parts.length; started++) {
                parts[started].startWithTarget(target);
            }
        } finally {
            for (int i = 0; started < parts.length && i < started; i++) {
                parts[i].stop();
            }
        }
    }

    @Override
    protected final void onStop(Node target) {
        for (FiniteTimeAction part : parts) {
            part.stop();
        }
    }

    @Override
    public final void update(float time) {
        int run = getRunNumber();
        for (int i = 0; i < parts.length && getRunNumber() == run; i++) {
            FiniteTimeAction part = parts[i];
            if (part.getDuration() == longest) {
                part.update(time);
            } else if (part.getTarget() != null) {
                float end = part.getDuration() / longest;
                boolean reached = Parts.hasReached(time, end);
                part.update(reached ? 1 : Parts.progress(time, 0, end));
                if (reached && getRunNumber() == run) {
                    part.stop();
                }
            }
        }
    }

    /** Returns the spawn played backwards, so that its shorter parts come last. */
    @Override
    public Spawn reverse() {
        return backwards(FiniteTimeAction::reverse);
    }

    @Override
    public Spawn clone() {
        Spawn copy = (Spawn) super.clone();
        copy.parts = Parts.clones(parts);
        return copy;
    }

    final Spawn backwards(UnaryOperator<FiniteTimeAction> turn) {
        List<FiniteTimeAction> reversed = new ArrayList<>();
        for (FiniteTimeAction part : parts) {
            float wait = longest - part.getDuration();
            reversed.add(wait > 0 ? new Sequence(new DelayTime(wait), turn.apply(part)) : turn.apply(part));
        }
        Spawn reverse = new Spawn(reversed);
        reverse.setDuration(getDuration());
        return reverse;
    }
}
