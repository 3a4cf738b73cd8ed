package dev.copra.android.internal.font;

import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Typeface;
import dev.copra.platform.Image;
import dev.copra.platform.internal.FontFace;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A typeface. Android shapes text but, before version 12, tells no glyphs, so a glyph here is a {@link Piece}. */
final class PaintFace implements FontFace {
    /** Measures are taken at this size, where rounding to pixels does not matter. */
    private static final float EM = 2048;

    private static final Pattern CLUSTER = Pattern.compile("\\X");

    /** No font has this code point, so it draws as the mark for a missing character. */
    private static final Piece MISSING = new Piece("\uffff", false);

    private final IntPredicate has;
    private final Paint ruler;
    private final Paint brush;
    private final List<Piece> pieces = new ArrayList<>(List.of(MISSING));
    private final Map<Piece, Integer> glyphs = new HashMap<>();

    PaintFace(Typeface typeface, IntPredicate has) {
        this.has = has;
        brush = new Paint(Paint.ANTI_ALIAS_FLAG | Paint.SUBPIXEL_TEXT_FLAG | Paint.LINEAR_TEXT_FLAG);
        brush.setTypeface(typeface);
        brush.setColor(Color.WHITE);
        brush.setStrokeJoin(Paint.Join.ROUND);
        ruler = new Paint(brush);
        ruler.setTextSize(EM);
    }

    @Override
    public float ascent() {
        return -ruler.ascent() / EM;
    }

    @Override
    public float lineHeight() {
        return ruler.getFontSpacing() / EM;
    }

    @Override
    public int glyph(int codePoint) {
        return has.test(codePoint) ? number(new Piece(Character.toString(codePoint), false)) : 0;
    }

    @Override
    public float advance(int glyph) {
        float sum = 0;
        for (float advance : advances(pieces.get(glyph).text())) {
            sum += advance;
        }
        return sum;
    }

    @Override
    public boolean standsAlone(char character) {
        return true;
    }

    @Override
    public float kerning(char left, char right) {
        float[] pair = advances("" + left + right);
        float rightAlone = advance(glyph(right));
        boolean ligature = pair[1] == 0 && rightAlone != 0;
        return ligature ? Float.NaN : pair[0] + pair[1] - advance(glyph(left)) - rightAlone;
    }

    @Override
    public void shape(String text, int start, int end, boolean rightToLeft, boolean ligatures, GlyphSink sink) {
        String run = text.substring(start, end);
        ruler.setFontFeatureSettings(ligatures ? null : "'liga' 0, 'clig' 0");
        float[] advances = advances(run);
        ruler.setFontFeatureSettings(null);
        List<Integer> edges = edges(run, advances);
        for (int i = 0; i < edges.size() - 1; i++) {
            int piece = rightToLeft ? edges.size() - 2 - i : i;
            int from = edges.get(piece);
            int to = edges.get(piece + 1);
            float advance = 0;
            for (int at = from; at < to; at++) {
                advance += advances[at];
            }
            if (advance != 0 && !has.test(run.codePointAt(from))) {
                sink.add(0, start + from, advance(0), 0, 0);
            } else {
                sink.add(number(new Piece(run.substring(from, to), rightToLeft)), start + from, advance, 0, 0);
            }
        }
    }

    @Override
    public @Nullable GlyphImage render(int glyph, float pixelsPerEm) {
        return renderOutline(glyph, pixelsPerEm, 0);
    }

    @Override
    public @Nullable GlyphImage renderOutline(int glyph, float pixelsPerEm, float thickness) {
        if (!(pixelsPerEm > 0 && pixelsPerEm <= Image.MAX_SIDE)) {
            throw new IllegalArgumentException("A font's size must be above 0 and at most " + Image.MAX_SIDE
                    + " pixels, not " + pixelsPerEm + ".");
        }
        brush.setTextSize(pixelsPerEm);
        brush.setStyle(thickness > 0 ? Paint.Style.FILL_AND_STROKE : Paint.Style.FILL);
        brush.setStrokeWidth(2 * thickness);
        return pieces.get(glyph).draw(brush, thickness);
    }

    /** The collector frees a typeface. */
    @Override
    public void close() {}

    /** Returns each character's advance in ems. The first of a ligature has all of it. */
    private float[] advances(String text) {
        float[] advances = new float[text.length()];
        ruler.getTextWidths(text, advances);
        for (int i = 0; i < advances.length; i++) {
            advances[i] /= EM;
        }
        return advances;
    }

    /** Returns where each piece starts, and then the text's length. */
    private static List<Integer> edges(String run, float[] advances) {
        List<Integer> edges = new ArrayList<>();
        boolean joining = false;
        for (Matcher cluster = CLUSTER.matcher(run); cluster.find(); ) {
            boolean joins = joins(run.codePointAt(cluster.start()));
            if (edges.isEmpty() || (advances[cluster.start()] != 0 && !(joining && joins))) {
                edges.add(cluster.start());
            }
            joining = joins;
        }
        edges.add(run.length());
        return edges;
    }

    /** Returns whether a letter takes its shape from its neighbours, and so cannot be drawn without them. */
    private static boolean joins(int codePoint) {
        UnicodeScript script = UnicodeScript.of(codePoint);
        return Character.getDirectionality(codePoint) == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                || script == UnicodeScript.NKO
                || script == UnicodeScript.MONGOLIAN;
    }

    private int number(Piece piece) {
        return glyphs.computeIfAbsent(piece, added -> {
            pieces.add(added);
            return pieces.size() - 1;
        });
    }
}
