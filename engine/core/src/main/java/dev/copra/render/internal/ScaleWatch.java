package dev.copra.render.internal;

/** Is told when a slot's scale in the world leaves a range. It costs nothing while the slot stands still. */
public abstract class ScaleWatch {
    private float least;
    private float most = Float.POSITIVE_INFINITY;
    float scale;

    /** Sets the scales that need no telling: those above the first, up to the second. */
    protected final void setRange(float least, float most) {
        this.least = least;
        this.most = most;
    }

    /** Runs just before a frame is drawn, with the scale of the longer axis. It may change the slot's parts. */
    protected abstract void scaleChanged(float scale);

    /** Notes a branch's scale, and returns whether it is out of range. */
    final boolean isLeftBy(Branch branch) {
        scale = (float) Math.sqrt(
                Math.max(branch.a * branch.a + branch.b * branch.b, branch.c * branch.c + branch.d * branch.d));
        return scale > most || (scale <= least && scale > 0);
    }
}
