package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.IntBuffer;
import java.util.Arrays;

/** An index buffer: two triangles for the slot at each place. */
final class QuadIndices extends GpuStream {
    static final int PER_QUAD = 6;

    private final int[] staging = new int[WINDOW * PER_QUAD];
    private final IntBuffer out = window.asIntBuffer();
    private int[] slots = new int[0];

    QuadIndices() {
        super(Gl.ELEMENT_ARRAY_BUFFER, PER_QUAD * Integer.BYTES);
    }

    void set(int place, int slot) {
        if (slots[place] != slot) {
            slots[place] = slot;
            dirty.add(place);
        }
    }

    @Override
    void grow(int capacity) {
        slots = Arrays.copyOf(slots, capacity);
        super.grow(capacity);
    }

    @Override
    void stage(int first, int count, int place) {
        int[] staging = this.staging;
        for (int i = 0; i < count; i++) {
            int vertex = slots[first + i] * 4;
            int at = (place + i) * PER_QUAD;
            staging[at] = vertex;
            staging[at + 1] = vertex + 1;
            staging[at + 2] = vertex + 2;
            staging[at + 3] = vertex + 2;
            staging[at + 4] = vertex + 1;
            staging[at + 5] = vertex + 3;
        }
    }

    @Override
    void copyStaged(int count) {
        out.clear();
        out.put(staging, 0, count * PER_QUAD);
    }
}
