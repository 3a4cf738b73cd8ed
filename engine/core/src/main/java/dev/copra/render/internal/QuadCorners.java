package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The vertex buffer of each quad's corners in the world: bottom left, bottom right, top left, top right. */
final class QuadCorners extends GpuStream {
    static final int OUTLINE = 6;

    /** The x and y of each slot in its parent. */
    float[] positions = new float[0];

    /** Each quad in its parent's space, less the position: a corner and two edges. A move needs no more than this. */
    float[] outlines = new float[0];

    private final Hierarchy hierarchy;

    private final float[] staging = new float[WINDOW * 8];

    private final FloatBuffer out = window.asFloatBuffer();

    QuadCorners(Hierarchy hierarchy) {
        super(Gl.ARRAY_BUFFER, 8 * Float.BYTES);
        this.hierarchy = hierarchy;
    }

    @Override
    void grow(int capacity) {
        positions = Arrays.copyOf(positions, capacity * 2);
        outlines = Arrays.copyOf(outlines, capacity * OUTLINE);
        super.grow(capacity);
    }

    @Override
    void stage(int first, int count, int place) {
        int[] parents = hierarchy.parents;
        int end = first + count;
        for (int slot = first; slot < end; ) {
            Branch parent = hierarchy.branch(parents[slot]);
            boolean isShifted = parent.a == 1 && parent.b == 0 && parent.c == 0 && parent.d == 1;
            slot = isShifted
                    ? stageShifted(place - first, slot, end, parent)
                    : stageTransformed(place - first, slot, end, parent);
        }
    }

    @Override
    void copyStaged(int count) {
        out.clear();
        out.put(staging, 0, count * 8);
    }

    /** Stages siblings whose parent is neither turned nor scaled, as most are not, and returns the slot after them. */
    private int stageShifted(int offset, int start, int end, Branch parent) {
        int[] parents = hierarchy.parents;
        float[] positions = this.positions;
        float[] outlines = this.outlines;
        int shared = parents[start];
        float tx = parent.tx;
        float ty = parent.ty;
        int slot = start;
        for (; slot < end && parents[slot] == shared; slot++) {
            int from = slot * OUTLINE;
            stageQuad(
                    slot + offset,
                    positions[slot * 2] + outlines[from] + tx,
                    positions[slot * 2 + 1] + outlines[from + 1] + ty,
                    outlines[from + 2],
                    outlines[from + 3],
                    outlines[from + 4],
                    outlines[from + 5]);
        }
        return slot;
    }

    private int stageTransformed(int offset, int start, int end, Branch parent) {
        int[] parents = hierarchy.parents;
        float[] positions = this.positions;
        float[] outlines = this.outlines;
        int shared = parents[start];
        float a = parent.a;
        float b = parent.b;
        float c = parent.c;
        float d = parent.d;
        int slot = start;
        do {
            int from = slot * OUTLINE;
            float x = positions[slot * 2] + outlines[from];
            float y = positions[slot * 2 + 1] + outlines[from + 1];
            stageQuad(
                    slot + offset,
                    a * x + c * y + parent.tx,
                    b * x + d * y + parent.ty,
                    a * outlines[from + 2] + c * outlines[from + 3],
                    b * outlines[from + 2] + d * outlines[from + 3],
                    a * outlines[from + 4] + c * outlines[from + 5],
                    b * outlines[from + 4] + d * outlines[from + 5]);
        } while (++slot < end && parents[slot] == shared);
        return slot;
    }

    private void stageQuad(int quad, float x, float y, float rightX, float rightY, float upX, float upY) {
        float[] out = staging;
        int at = quad * 8;
        out[at] = x;
        out[at + 1] = y;
        out[at + 2] = x + rightX;
        out[at + 3] = y + rightY;
        out[at + 4] = x + upX;
        out[at + 5] = y + upY;
        out[at + 6] = x + rightX + upX;
        out[at + 7] = y + rightY + upY;
    }
}
