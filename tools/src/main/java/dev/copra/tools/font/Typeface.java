package dev.copra.tools.font;

import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The design: glyphs spaced and given their accents, and the kerning between them. */
final class Typeface {
    static final int X_HEIGHT = 520;
    static final int CAP_HEIGHT = 700;

    /** An accent typed after a letter has no width, and hangs back over the middle of an average one. */
    private static final int MARK_CENTRE = -280;

    private static final int CEDILLA = 0x327;
    private static final int COMMA_BELOW = 0x326;
    private static final int OGONEK = 0x328;

    /** Latvian writes a comma under these, although Unicode calls it a cedilla. */
    private static final String TAKE_COMMA = "GKkLlNnRr";

    private final Map<Integer, Skeleton> skeletons = new HashMap<>();
    private final Map<Integer, Double> shifts = new HashMap<>();
    private final SortedMap<Integer, Glyph> glyphs = new TreeMap<>();
    private final Map<String, Integer> kerning = new HashMap<>();

    /** Adds a line of glyphs.txt. */
    void draw(String line) {
        String[] fields = line.split(" +", 4);
        int codePoint = Skeleton.codePoint(fields[0]);
        Skeleton skeleton = new Skeleton(fields.length > 3 ? fields[3] : "", skeletons);
        Area ink = skeleton.ink();
        Rectangle2D bounds = Outline.of(ink).bounds();
        double shift;
        int advance;
        switch (fields[1]) {
            case "mark" -> {
                advance = 0;
                shift = MARK_CENTRE;
            }
            case "=" -> {
                advance = Integer.parseInt(fields[2]);
                shift = Math.rint(advance / 2.0 - bounds.getCenterX());
            }
            default -> {
                shift = Integer.parseInt(fields[1]) - bounds.getMinX();
                advance = (int) (shift + bounds.getMaxX()) + Integer.parseInt(fields[2]);
            }
        }
        ink.transform(AffineTransform.getTranslateInstance(shift, 0));
        skeletons.put(codePoint, skeleton);
        shifts.put(codePoint, shift);
        glyphs.put(codePoint, new Glyph(codePoint, advance, Outline.of(ink), List.of()));
    }

    /** Adds a letter that is not drawn yet, if it is a base and an accent. */
    void compose(int codePoint) {
        String pieces = decompose(codePoint);
        if (glyphs.containsKey(codePoint) || pieces.length() != 2) {
            return;
        }
        int letter = pieces.charAt(0);
        int mark = pieces.charAt(1) == CEDILLA && TAKE_COMMA.indexOf(letter) >= 0 ? COMMA_BELOW : pieces.charAt(1);
        String anchor = mark == OGONEK ? "tail" : mark == CEDILLA || mark == COMMA_BELOW ? "below" : "above";
        boolean above = anchor.equals("above");
        if (above && (letter == 'i' || letter == 'j')) {
            letter = letter == 'i' ? 'ı' : 'ȷ';
        }
        Glyph base = Objects.requireNonNull(glyphs.get(letter));
        double shift = Objects.requireNonNull(shifts.get(letter));
        double x = Objects.requireNonNull(skeletons.get(letter))
                .anchor(anchor, base.bounds().getCenterX() - shift);
        boolean tall = base.bounds().getMaxY() >= CAP_HEIGHT;
        int y = above && tall ? CAP_HEIGHT - X_HEIGHT + (Character.isLowerCase(letter) ? 0 : -10) : 0;
        var accent = new Glyph.Part(Objects.requireNonNull(glyphs.get(mark)), (int) (x + shift) - MARK_CENTRE, y);
        var parts = List.of(new Glyph.Part(base, 0, 0), accent);
        glyphs.put(codePoint, new Glyph(codePoint, base.advance(), new Outline(List.of()), parts));
    }

    /** Adds a line of kerning.txt. */
    void kern(String line) {
        String[] fields = line.split(" +", -1);
        for (int left : fields[0].codePoints().toArray()) {
            for (int right : fields[1].codePoints().toArray()) {
                kerning.put(pair(left, right), Integer.valueOf(fields[2]));
            }
        }
    }

    /** Returns the glyphs in order of code point; the first is the mark for missing characters. */
    List<Glyph> glyphs() {
        return List.copyOf(glyphs.values());
    }

    int kerning(Glyph left, Glyph right) {
        // The accent of a small letter would run into the arm of a T before it, so it keeps its distance.
        int second = Character.isUpperCase(right.codePoint()) ? base(right) : right.codePoint();
        return kerning.getOrDefault(pair(base(left), second), 0);
    }

    private static int base(Glyph glyph) {
        return glyph.parts().isEmpty()
                ? glyph.codePoint()
                : glyph.parts().get(0).glyph().codePoint();
    }

    private static String decompose(int codePoint) {
        return Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFD);
    }

    private static String pair(int left, int right) {
        return Character.toString(left) + Character.toString(right);
    }
}
