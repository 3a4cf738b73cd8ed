package dev.copra.tools.font;

import java.awt.Rectangle;
import java.util.List;

/** A finished glyph, which has either an outline of its own or parts that are other glyphs. */
record Glyph(int codePoint, int advance, Outline outline, List<Part> parts) {
    record Part(Glyph glyph, int x, int y) {
        Rectangle bounds() {
            Rectangle bounds = glyph.bounds();
            bounds.translate(x, y);
            return bounds;
        }
    }

    Rectangle bounds() {
        return parts.stream().map(Part::bounds).reduce(Rectangle::union).orElseGet(outline::bounds);
    }

    int pointCount() {
        return outline.points().size()
                + parts.stream().mapToInt(part -> part.glyph().pointCount()).sum();
    }

    int contourCount() {
        return outline.contours().size()
                + parts.stream().mapToInt(part -> part.glyph().contourCount()).sum();
    }
}
