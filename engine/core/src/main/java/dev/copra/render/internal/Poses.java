package dev.copra.render.internal;

import java.util.ArrayDeque;
import java.util.Arrays;

/** Where each slot stands, and the transforms that follow from it. Only what moved is worked out again. */
public final class Poses {
    final QuadCorners vertices;

    private final Hierarchy hierarchy;
    private final SlotSet moved = new SlotSet();
    private final SlotSet reshaped = new SlotSet();
    private final float[] matrix = new float[6];
    /** The same array as the vertices' own, one step nearer to the setters. */
    private float[] positions = new float[0];

    private float[] shapes = new float[0];

    /** The x, y, width and height of each quad in its own slot's space. */
    private float[] boxes = new float[0];

    private final ArrayDeque<ScaleWatch> rescaled = new ArrayDeque<>();

    private long pass;

    Poses(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        vertices = new QuadCorners(hierarchy);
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

    public void setPlacedByCorner(int slot, boolean byCorner) {
        shapes[slot * Shape.LENGTH + Shape.PLACED_BY_CORNER] = byCorner ? 1 : 0;
        reshape(slot);
    }

    /** Writes a slot's {@link Shape#toMatrix matrix}. */
    public void toMatrix(int slot, float[] matrix) {
        Shape.toMatrix(shapes, slot * Shape.LENGTH, matrix);
    }

    /** Returns whether a slot is neither turned, scaled nor skewed, and placed by its anchor. */
    public boolean isPlain(int slot) {
        return Shape.isPlain(shapes, slot * Shape.LENGTH);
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
        int at = slot * 4;
        // The next digit or the next frame of an animation mostly covers what the last did.
        if (boxes[at] != x || boxes[at + 1] != y || boxes[at + 2] != width || boxes[at + 3] != height) {
            boxes[at] = x;
            boxes[at + 1] = y;
            boxes[at + 2] = width;
            boxes[at + 3] = height;
            reshape(slot);
        }
    }

    void reshape(int slot) {
        reshaped.add(slot);
        moved.add(slot);
    }

    void grow(int capacity) {
        vertices.grow(capacity);
        positions = vertices.positions;
        shapes = Arrays.copyOf(shapes, capacity * Shape.LENGTH);
        boxes = Arrays.copyOf(boxes, capacity * 4);
        moved.grow(capacity);
        reshaped.grow(capacity);
    }

    void open(int slot) {
        Shape.reset(shapes, slot * Shape.LENGTH);
        setPosition(slot, 0, 0);
        setBox(slot, 0, 0, 0, 0);
        reshape(slot);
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
        long[] words = reshaped.words;
        for (int index = 0; index < words.length && reshaped.touched; index++) {
            for (long bits = words[index]; bits != 0; bits &= bits - 1) {
                outline((index << 6) + Long.numberOfTrailingZeros(bits));
            }
        }
        placeMovedBranches();
        moved.moveAllTo(vertices.dirty);
        reshaped.clear();
    }

    private void outline(int slot) {
        float x = boxes[slot * 4];
        float y = boxes[slot * 4 + 1];
        float width = boxes[slot * 4 + 2];
        float height = boxes[slot * 4 + 3];
        float[] outlines = vertices.outlines;
        int at = slot * QuadCorners.OUTLINE;
        // A hidden quad shrinks to nothing, so that blinking leaves the draw list alone.
        if (width == 0 || hierarchy.hidden.contains(slot)) {
            Arrays.fill(outlines, at, at + QuadCorners.OUTLINE, 0);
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
        if (branch.scattered) {
            carry(branch.parts);
            carry(branch.children);
            return;
        }
        int from = branch.nearbyFrom;
        carry(from >> 6, branch.nearby << from);
        long rest = (branch.nearby >>> 1) >>> (63 - (from & 63));
        if (rest != 0) {
            carry((from >> 6) + 1, rest);
        }
    }

    /** Siblings mostly lie side by side, so they are marked a word at a time. */
    private void carry(SlotList carried) {
        int[] slots = carried.slots;
        int word = 0;
        long bits = 0;
        for (int i = 0; i < carried.size; i++) {
            int slot = slots[i];
            if (slot == SlotList.HOLE) {
                continue;
            }
            if (slot >> 6 != word) {
                carry(word, bits);
                word = slot >> 6;
                bits = 0;
            }
            bits |= 1L << slot;
        }
        carry(word, bits);
    }

    private void carry(int word, long bits) {
        moved.words[word] |= bits;
        for (long branches = bits & hierarchy.withBranch.words[word]; branches != 0; branches &= branches - 1) {
            placeBranch((word << 6) + Long.numberOfTrailingZeros(branches));
        }
    }
}
