package dev.copra.render.internal;

/** Where on a page a texture lies, and how many quads are painted from there. */
final class Placement {
    final TextureStore store;
    final Texture texture;
    final Page page;
    final ShelfPacker.Spot spot;

    /** The pixels around the picture that repeat its edge. */
    final int border;

    /** The picture's edges, as fractions of the page. */
    final float left;

    final float top;
    final float right;
    final float bottom;

    int uses;
    boolean superseded;

    /** Whether a quad has read past the texture's edge, which keeps it off the shared pages. */
    boolean readPastEdge;

    boolean awaitsFreeing;

    /** The frame until which draw commands count as one more use, or 0. */
    long borrowedUntil;

    Placement(TextureStore store, Texture texture, Page page, ShelfPacker.Spot spot, int border) {
        this.store = store;
        this.texture = texture;
        this.page = page;
        this.spot = spot;
        this.border = border;
        left = u(0);
        top = v(0);
        right = u(1);
        bottom = v(1);
    }

    boolean isIdle() {
        return uses == 0 && (superseded || !texture.kept);
    }

    /** Returns the texels that a quad keeps from its region's edge, so that rounding never picks the pixel next door. */
    float inset() {
        return page.sampling.smooth() || page.sampling.repeating() ? 0 : 1f / 64;
    }

    float u(float fractionOfWidth) {
        return (spot.x() + border + fractionOfWidth * texture.width) / page.width;
    }

    float v(float fractionOfHeight) {
        return (spot.y() + border + fractionOfHeight * texture.height) / page.height;
    }

    float fractionOfWidth(float u) {
        return (u * page.width - spot.x() - border) / texture.width;
    }

    float fractionOfHeight(float v) {
        return (v * page.height - spot.y() - border) / texture.height;
    }
}
