package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Stretch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs actions one after another. A long frame finishes, in order, every one that it jumps over. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Sequence extends ActionInterval {
    private FiniteTimeAction[] parts = Parts.NONE;

    /** Where each part ends, as a fraction of the whole. */
    private float[] ends = new float[0];

    private int current;
    private boolean currentStarted;

    /** Creates an empty sequence. */
    @Create
    public Sequence() {}

    /** Creates a sequence of actions. */
    public Sequence(FiniteTimeAction... actions) {
        initWithActions(actions);
    }

    /** Creates a sequence of a list of actions. */
    public Sequence(List<? extends FiniteTimeAction> actions) {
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
        double total = 0;
        for (FiniteTimeAction part : parts) {
            total += part.getDuration();
        }
        setDuration((float) total);
        ends = new float[parts.length];
        double sum = 0;
        for (int i = 0; i < parts.length; i++) {
            sum += parts[i].getDuration();
            ends[i] = total > 0 ? (float) (sum / total) : 0;
        }
    }

    @Override
    protected final void onStart(Node target) {
        current = 0;
        currentStarted = false;
    }

    @Override
    protected final void onStop(Node target) {
        if (currentStarted) {
            currentStarted = false;
            parts[current].stop();
        }
    }

    @Override
    public final void update(float time) {
        int run = getRunNumber();
        while (current < parts.length) {
            FiniteTimeAction part = parts[current];
            if (!currentStarted) {
                part.startWithTarget(target());
                if (getRunNumber() != run) {
                    part.stop();
                    return;
                }
                currentStarted = true;
            }
            // Only the outer parts follow an easing past the ends, and the last stays open for it to come back.
            boolean last = current == parts.length - 1;
            boolean reached = Parts.hasReached(time, ends[current]);
            float progress = Parts.progress(time, startOf(current), ends[current]);
            if (!reached || (last && time > 1)) {
                part.update(current == 0 ? progress : Math.max(0, progress));
                return;
            }
            part.update(1);
            if (last || getRunNumber() != run) {
                return;
            }
            currentStarted = false;
            current++;
            part.stop();
        }
    }

    @Override
    public Sequence reverse() {
        List<FiniteTimeAction> reversed = new ArrayList<>();
        for (int i = parts.length - 1; i >= 0; i--) {
            reversed.add(parts[i].reverse());
        }
        Sequence reverse = new Sequence(reversed);
        reverse.setDuration(getDuration());
        return reverse;
    }

    @Override
    public Sequence clone() {
        Sequence copy = (Sequence) super.clone();
        copy.parts = Parts.clones(parts);
        copy.currentStarted = false;
        return copy;
    }

    @Override
    final boolean describe(Stretch next, double start, double length) {
        if (!currentStarted) {
            return false;
        }
        double from = startOf(current);
        return parts[current].describe(next, start + length * from, length * (ends[current] - from));
    }

    final List<FiniteTimeAction> parts() {
        return List.of(parts);
    }

    private float startOf(int part) {
        return part == 0 ? 0 : ends[part - 1];
    }
}
