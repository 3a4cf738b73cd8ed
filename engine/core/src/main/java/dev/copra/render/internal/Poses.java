package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.util.ArrayDeque;
import java.util.Arrays;

/** Where each slot stands, and the vertex positions that follow from it. Only what moved is worked out again. */
public final class Poses {
    private static final int STAGED_QUADS = 256;

    /** Four corners of x and y: bottom left, bottom right, top left, top right. */
    final GpuArray vertices = new GpuArray(Gl.ARRAY_BUFFER, 8 * Float.BYTES);

    private final Hierarchy hierarchy;
    private final SlotSet moved = new SlotSet();
    private final SlotSet reshaped = new SlotSet();
    private final float[] matrix = new float[6];
    private float[] positions = new float[0];
    private float[] shapes = new float[0];

    /** The x, y, width and height of each quad in its own slot's space. */
    private float[] boxes = new float[0];

    /** Each quad in its parent's space, less the position: a corner and two edges. A move needs no more than this. */
    private float[] outlines = new float[0];

    private final ArrayDeque<ScaleWatch> rescaled = new ArrayDeque<>();

    /** Vertices are worked out here and copied over in bulk: a buffer checks every single put, and an array hardly any. */
    private final float[] staging = new float[STAGED_QUADS * 8];

    private long pass;

    Poses(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    public float x(int slot) {
        return positions[slot * 2];
    }

    public float y(int slot) {
        return positions[slot * 2 + 1];
    }

    public void setPosition(int slot, float x, float y) {
        positions[slot * 2] = x;
        positions[slot * 2 + 1] = y;
        moved.add(slot);
    }

    /** Returns one field of a slot's {@link Shape}. */
    public float get(int slot, int field) {
        return shapes[slot * Shape.LENGTH + field];
    }

    /** Sets the x field of a {@link Shape} and the y field that follows it. */
    public void setPair(int slot, int xField, float x, float y) {
        shapes[slot * Shape.LENGTH + xField] = x;
        shapes[slot * Shape.LENGTH + xField + 1] = y;
        reshape(slot);
    }

    public void readShape(int slot, float[] shape) {
        System.arraycopy(shapes, slot * Shape.LENGTH, shape, 0, Shape.LENGTH);
    }

    public void writeShape(int slot, float[] shape) {
        System.arraycopy(shape, 0, shapes, slot * Shape.LENGTH, Shape.LENGTH);
        reshape(slot);
    }

    /** Sets the rectangle that a slot's quad covers in its own space. A negative side mirrors the picture. */
    public void setBox(int slot, float x, float y, float width, float height) {
        boxes[slot * 4] = x;
        boxes[slot * 4 + 1] = y;
        boxes[slot * 4 + 2] = width;
        boxes[slot * 4 + 3] = height;
        reshape(slot);
    }

    void reshape(int slot) {
        reshaped.add(slot);
        moved.add(slot);
    }

    void grow(int capacity) {
        positions = Arrays.copyOf(positions, capacity * 2);
        shapes = Arrays.copyOf(shapes, capacity * Shape.LENGTH);
        boxes = Arrays.copyOf(boxes, capacity * 4);
        outlines = Arrays.copyOf(outlines, capacity * 6);
        moved.grow(capacity);
        reshaped.grow(capacity);
        vertices.grow(capacity);
    }

    void open(int slot) {
        Shape.reset(shapes, slot * Shape.LENGTH);
        setPosition(slot, 0, 0);
        setBox(slot, 0, 0, 0, 0);
    }

    void close(int slot) {
        moved.remove(slot);
        reshaped.remove(slot);
    }

    /** Brings the vertices up to date. */
    void flush() {
        placeMoved();
        if (!rescaled.isEmpty()) {
            for (ScaleWatch watch = rescaled.poll(); watch != null; watch = rescaled.poll()) {
                watch.scaleChanged(watch.scale);
            }
            placeMoved();
        }
    }

    private void placeMoved() {
        if (!moved.touched) {
            return;
        }
        for (int slot = reshaped.next(0); slot >= 0; slot = reshaped.next(slot + 1)) {
            outline(slot);
        }
        placeMovedBranches();
        for (int start = moved.next(0), end; start >= 0; start = moved.next(end)) {
            end = moved.endOfRun(start);
            writeVertices(start, end);
        }
        vertices.dirty.addAll(moved);
        moved.clear();
        reshaped.clear();
    }

    private void outline(int slot) {
        float x = boxes[slot * 4];
        float y = boxes[slot * 4 + 1];
        float width = boxes[slot * 4 + 2];
        float height = boxes[slot * 4 + 3];
        int at = slot * 6;
        // A hidden quad shrinks to nothing, so that blinking leaves the draw list alone.
        if (width == 0 || hierarchy.hidden.contains(slot)) {
            Arrays.fill(outlines, at, at + 6, 0);
            return;
        }
        Shape.toMatrix(shapes, slot * Shape.LENGTH, matrix);
        outlines[at] = matrix[0] * x + matrix[2] * y + matrix[4];
        outlines[at + 1] = matrix[1] * x + matrix[3] * y + matrix[5];
        outlines[at + 2] = matrix[0] * width;
        outlines[at + 3] = matrix[1] * width;
        outlines[at + 4] = matrix[2] * height;
        outlines[at + 5] = matrix[3] * height;
    }

    private void placeMovedBranches() {
        pass++;
        long[] withBranch = hierarchy.withBranch.words;
        for (int index = 0; index < withBranch.length; index++) {
            for (long bits = withBranch[index] & moved.words[index]; bits != 0; bits &= bits - 1) {
                int slot = (index << 6) + Long.numberOfTrailingZeros(bits);
                if (hierarchy.branch(slot).placedInPass != pass) {
                    placeBranch(highestMoved(slot));
                }
            }
        }
    }

    private int highestMoved(int slot) {
        int highest = slot;
        for (int above = slot; above != DrawTree.ROOT; above = hierarchy.parents[above]) {
            if (moved.contains(above)) {
                highest = above;
            }
        }
        return highest;
    }

    private void placeBranch(int slot) {
        Branch parent = hierarchy.branch(hierarchy.parents[slot]);
        Branch branch = hierarchy.branch(slot);
        Shape.toMatrix(shapes, slot * Shape.LENGTH, matrix);
        float x = x(slot) + matrix[4];
        float y = y(slot) + matrix[5];
        branch.a = parent.a * matrix[0] + parent.c * matrix[1];
        branch.b = parent.b * matrix[0] + parent.d * matrix[1];
        branch.c = parent.a * matrix[2] + parent.c * matrix[3];
        branch.d = parent.b * matrix[2] + parent.d * matrix[3];
        branch.tx = parent.a * x + parent.c * y + parent.tx;
        branch.ty = parent.b * x + parent.d * y + parent.ty;
        branch.placedInPass = pass;
        if (branch.scaleWatch != null && branch.scaleWatch.isLeftBy(branch)) {
            rescaled.add(branch.scaleWatch);
        }
        carry(branch.parts);
        carry(branch.children);
    }

    private void carry(SlotList carried) {
        for (int i = 0; i < carried.size; i++) {
            int slot = carried.slots[i];
            if (slot != SlotList.HOLE) {
                moved.add(slot);
                if (hierarchy.withBranch.contains(slot)) {
                    placeBranch(slot);
                }
            }
        }
    }

    private void writeVertices(int start, int end) {
        int[] parents = hierarchy.parents;
        vertices.floats.position(start * 8);
        for (int first = start, last = start; first < end; first = last) {
            int limit = Math.min(end, first + STAGED_QUADS);
            while (last < limit && parents[last] == parents[first]) {
                last++;
            }
            Branch parent = hierarchy.branch(parents[first]);
            if (parent.a == 1 && parent.b == 0 && parent.c == 0 && parent.d == 1) {
                stageShifted(first, last - first, parent.tx, parent.ty);
            } else {
                stageTransformed(first, last - first, parent);
            }
            vertices.floats.put(staging, 0, (last - first) * 8);
        }
    }

    /** Stages siblings whose parent is neither turned nor scaled, as most are not. */
    private void stageShifted(int first, int count, float tx, float ty) {
        float[] positions = this.positions;
        float[] outlines = this.outlines;
        for (int i = 0; i < count; i++) {
            int from = first * 6 + i * 6;
            stage(
                    i,
                    positions[first * 2 + i * 2] + outlines[from] + tx,
                    positions[first * 2 + i * 2 + 1] + outlines[from + 1] + ty,
                    outlines[from + 2],
                    outlines[from + 3],
                    outlines[from + 4],
                    outlines[from + 5]);
        }
    }

    private void stageTransformed(int first, int count, Branch parent) {
        float[] positions = this.positions;
        float[] outlines = this.outlines;
        float a = parent.a;
        float b = parent.b;
        float c = parent.c;
        float d = parent.d;
        for (int i = 0; i < count; i++) {
            int from = first * 6 + i * 6;
            float x = positions[first * 2 + i * 2] + outlines[from];
            float y = positions[first * 2 + i * 2 + 1] + outlines[from + 1];
            stage(
                    i,
                    a * x + c * y + parent.tx,
                    b * x + d * y + parent.ty,
                    a * outlines[from + 2] + c * outlines[from + 3],
                    b * outlines[from + 2] + d * outlines[from + 3],
                    a * outlines[from + 4] + c * outlines[from + 5],
                    b * outlines[from + 4] + d * outlines[from + 5]);
        }
    }

    private void stage(int quad, float x, float y, float rightX, float rightY, float upX, float upY) {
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
