package dev.copra.text.internal;

import dev.copra.render.internal.Blends;
import dev.copra.render.internal.DrawTree;
import java.util.Arrays;

/** A label's quads in the draw tree. It remembers what each shows, so that a new text rewrites only what differs. */
final class GlyphQuads {
    /** A few quads stay, empty, so that a number that changes its length leaves the draw list alone. */
    private static final int SPARE = 8;

    private static final class Quad {
        final int slot;

        float x;
        float y;
        float scale;

        /** A long, so that at first it can differ from every colour. */
        long rgba = Long.MAX_VALUE;

        Quad(int slot) {
            this.slot = slot;
        }
    }

    private Quad[] quads = new Quad[0];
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
            if (count == quads.length) {
                quads = Arrays.copyOf(quads, count * 2 + 8);
            }
            quads[count++] = new Quad(tree.addPart(owner));
        }
        Quad quad = quads[used++];
        if (!tree.paints.shows(quad.slot, glyph.texture())) {
            tree.paints.setTexture(quad.slot, glyph.texture(), Blends.NORMAL);
        } else if (quad.x == x && quad.y == y && quad.scale == scale) {
            return;
        }
        quad.x = x;
        quad.y = y;
        quad.scale = scale;
        tree.poses.setBox(quad.slot, x, y, glyph.width() * scale, glyph.height() * scale);
    }

    void end(DrawTree tree) {
        keep(tree, used + SPARE);
        for (int spare = used; spare < count; spare++) {
            if (quads[spare].scale != 0) {
                quads[spare].scale = 0;
                tree.poses.setBox(quads[spare].slot, 0, 0, 0, 0);
            }
        }
    }

    void setColor(DrawTree tree, int from, int to, int rgba) {
        for (int i = from; i < to; i++) {
            if (quads[i].rgba != rgba) {
                quads[i].rgba = rgba;
                tree.paints.setColor(quads[i].slot, rgba);
            }
        }
    }

    /** Removes all but so many quads from the tree. */
    void keep(DrawTree tree, int kept) {
        while (count > kept) {
            tree.remove(quads[--count].slot);
        }
    }
}
