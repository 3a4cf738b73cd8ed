package dev.copra.text.internal;

import dev.copra.render.internal.ScaleWatch;

/**
 * The scale that a label's glyphs are drawn for: the next step up from its scale in the world. A scale action so needs
 * only a few sizes, which the cache then has, and the usual scales are met exactly.
 */
final class ScaleSteps extends ScaleWatch {
    private static final float[] STEPS = {
        0.0625f, 0.125f, 0.25f, 0.375f, 0.5f, 0.75f, 1, 1.5f, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64
    };

    /** So slight a stretch does not show. */
    private static final float SLACK = 1.06f;

    private final Runnable onChange;
    private float step;

    ScaleSteps(Runnable onChange) {
        this.onChange = onChange;
        choose(1);
    }

    float step() {
        return step;
    }

    @Override
    protected void scaleChanged(float scale) {
        choose(scale);
        onChange.run();
    }

    private void choose(float scale) {
        int last = STEPS.length - 1;
        int index = 0;
        while (index < last && scale > STEPS[index] * SLACK) {
            index++;
        }
        step = STEPS[index];
        setRange(index == 0 ? 0 : STEPS[index - 1] * SLACK, index == last ? Float.POSITIVE_INFINITY : step * SLACK);
    }
}
