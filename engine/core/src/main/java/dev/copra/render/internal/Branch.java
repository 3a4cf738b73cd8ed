package dev.copra.render.internal;

import org.jspecify.annotations.Nullable;

/** What only a slot with a command or with others under it needs: their order, and its transform to the world. */
final class Branch {
    /** In order of arrival among equal z, so that a stable sort by z gives the drawing order. */
    final SlotList children = new SlotList();

    /** The further quads of this slot itself, such as a label's glyphs. */
    final SlotList parts = new SlotList();

    @Nullable
    DrawCommand command;

    /** Whether the command draws what lies under this slot, which then has batches of its own. */
    boolean group;

    @Nullable
    ScaleWatch scaleWatch;

    int firstBatch;
    int endBatch;
    long listedInBuild;

    /**
     * The children and parts as bits from a slot on, while they all lie within 64 of it. That spares a small group's
     * every move a look at its lists.
     */
    long nearby;

    int nearbyFrom;
    boolean scattered;

    boolean unsorted;
    int greatestZ = Integer.MIN_VALUE;

    /** The pass of {@link Poses} that last set the transform. */
    long placedInPass;

    float a = 1;
    float b;
    float c;
    float d = 1;
    float tx;
    float ty;

    void noteAdded(int slot) {
        nearbyFrom = nearby == 0 ? slot : nearbyFrom;
        scattered |= slot < nearbyFrom || slot >= nearbyFrom + Long.SIZE;
        nearby |= 1L << (slot - nearbyFrom);
    }

    void noteRemoved(int slot) {
        nearby &= ~(1L << (slot - nearbyFrom));
    }
}
