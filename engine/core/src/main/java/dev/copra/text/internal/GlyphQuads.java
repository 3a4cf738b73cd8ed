package dev.copra.text.internal;

import dev.copra.render.internal.Blends;
import dev.copra.render.internal.DrawTree;
import java.util.Arrays;

/** A label's quads in the draw tree. They are reused, so that a new text rewrites only what differs. */
final class GlyphQuads {
    /** A few quads stay, empty, so that a number that changes its length leaves the draw list alone. */
    private static final int SPARE = 8;

    private int[] slots = new int[0];
    private int count;
    private int used;

    void begin() {
        used = 0;
    }

    int used() {
        return used;
    }

    /** Shows a glyph with ink, its bottom left corner at a point, at so many points to its pixel. */
    void add(DrawTree tree, int owner, Glyph glyph, float x, float y, float scale) {
        if (used == count) {
            if (count == slots.length) {
                slots = Arrays.copyOf(slots, count * 2 + 8);
            }
            slots[count++] = tree.addPart(owner);
        }
        int slot = slots[used++];
        if (!tree.paints.shows(slot, glyph.texture())) {
            tree.paints.setTexture(slot, glyph.texture(), Blends.NORMAL);
        }
        tree.poses.setBox(slot, x, y, glyph.width() * scale, glyph.height() * scale);
    }

    void end(DrawTree tree) {
        keep(tree, used + SPARE);
        for (int spare = used; spare < count; spare++) {
            tree.poses.setBox(slots[spare], 0, 0, 0, 0);
        }
    }

    void setColor(DrawTree tree, int from, int to, int rgba) {
        for (int i = from; i < to; i++) {
            tree.paints.setColor(slots[i], rgba);
        }
    }

    /** Removes all but so many quads from the tree. */
    void keep(DrawTree tree, int kept) {
        while (count > kept) {
            tree.remove(slots[--count]);
        }
    }
}
