package dev.copra.render.internal;

/** One GL texture: an atlas of small pictures, or a single picture that cannot share. */
final class Page {
    /** Every GLES 3.0 device can hold a texture of this size. */
    static final int SHARED_SIDE = 2048;

    final int number;
    final int width;
    final int height;
    final boolean shared;
    final ShelfPacker packer;

    Sampling sampling;

    /** The GL name, or 0 while the page has no storage. */
    int texture;

    /** The GL names for drawing into the page, or 0. */
    int framebuffer;

    int stencil;

    Page(int number, int width, int height, Sampling sampling, boolean shared) {
        this.number = number;
        this.width = width;
        this.height = height;
        this.sampling = sampling;
        this.shared = shared;
        this.packer = new ShelfPacker(width, height);
    }
}
