package dev.copra.render.internal;

/** One GL texture: an atlas of small pictures, or a single picture that cannot share. */
final class Page {
    /** Every GLES 3.0 device can hold a texture of this size. */
    static final int SHARED_SIDE = 2048;

    final int number;
    final int width;
    final int height;
    final Sampling sampling;
    final boolean shared;
    final ShelfPacker packer;

    /** The GL name, or 0 while the page has no storage. */
    int texture;

    Page(int number, int width, int height, Sampling sampling, boolean shared) {
        this.number = number;
        this.width = width;
        this.height = height;
        this.sampling = sampling;
        this.shared = shared;
        this.packer = new ShelfPacker(width, height);
    }
}
