package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The vertex buffer of each quad's colour. A plain sprite that fades <em>lends</em> its opacity to this array, which spares the
 * fade a visit to the node each frame; whoever changes the node's colour by other means takes it back first.
 */
public final class Tints extends GpuStream {
    private static final int CORNERS = 4;

    private final int[] staging = new int[WINDOW * CORNERS];
    private final IntBuffer out = window.asIntBuffer();
    private final SlotSet lent = new SlotSet();
    private int[] tints = new int[0];

    Tints() {
        super(Gl.ARRAY_BUFFER, CORNERS * Integer.BYTES);
    }

    /** Returns a slot's tint, as {@code 0xRRGGBBAA} with straight alpha. */
    public int get(int slot) {
        return tints[slot];
    }

    public void set(int slot, int rgba) {
        if (tints[slot] != rgba) {
            tints[slot] = rgba;
            dirty.add(slot);
        }
    }

    public boolean isLent(int slot) {
        return lent.contains(slot);
    }

    public void setLent(int slot, boolean isLent) {
        if (isLent) {
            lent.add(slot);
        } else {
            lent.remove(slot);
        }
    }

    @Override
    void grow(int capacity) {
        tints = Arrays.copyOf(tints, capacity);
        lent.grow(capacity);
        super.grow(capacity);
    }

    @Override
    void stage(int first, int count, int place) {
        int[] staging = this.staging;
        for (int i = 0; i < count; i++) {
            int color = Mesh.color(tints[first + i]);
            int at = (place + i) * CORNERS;
            staging[at] = color;
            staging[at + 1] = color;
            staging[at + 2] = color;
            staging[at + 3] = color;
        }
    }

    @Override
    void copyStaged(int count) {
        out.clear();
        out.put(staging, 0, count * CORNERS);
    }
}
