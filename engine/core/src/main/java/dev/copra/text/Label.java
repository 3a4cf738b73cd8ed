package dev.copra.text;

import dev.copra.annotations.Create;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.text.internal.Font;
import dev.copra.text.internal.FontCache;
import dev.copra.text.internal.TextLayout;
import dev.copra.text.internal.TextVisual;
import org.jspecify.annotations.Nullable;

/**
 * Text in a TrueType or OpenType font, anchored at its centre. Its content size follows the text. Glyphs are drawn once
 * for the screen's resolution and then reused, so changing the text is cheap.
 *
 * <p>Whatever takes a font file throws {@code AssetException} if it is missing or damaged, and leaves the label as it
 * was.
 */
@SuppressWarnings("this-escape")
public class Label extends Node {
    /** The name of the engine's own font, Copra Sans, which is always there. */
    public static final String DEFAULT_FONT = "";

    private final TextVisual text;
    private String string = "";
    private String fontFile = DEFAULT_FONT;
    private @Nullable Font font;
    private float fontSize = 16;
    private float maxLineWidth;
    private TextHAlignment alignment = TextHAlignment.LEFT;

    /** Creates an empty label in the default font, at 16 points. */
    @Create
    public Label() {
        this(new TextVisual());
    }

    /** Creates a label in the default font, with a size in points. */
    public Label(String text, float fontSize) {
        this();
        initWithString(text, fontSize);
    }

    /** Creates a label in the font of a file, with a size in points. */
    public Label(String text, String fontFile, float fontSize) {
        this();
        initWithTTF(text, fontFile, fontSize);
    }

    private Label(TextVisual text) {
        super(text);
        this.text = text;
        setAnchorPoint(0.5f, 0.5f);
    }

    /** Shows a text in the default font, with a size in points. */
    @Create
    public final void initWithString(String text, float fontSize) {
        initWithTTF(text, DEFAULT_FONT, fontSize);
    }

    /** Shows a text in the font of a file, with a size in points. */
    @Create
    public final void initWithTTF(String text, String fontFile, float fontSize) {
        if (!(fontSize > 0 && Float.isFinite(fontSize))) {
            throw new IllegalArgumentException("A font size must be finite and above 0, not " + fontSize + ".");
        }
        font = getService(FontCache.class).get(fontFile);
        this.fontFile = fontFile;
        this.fontSize = fontSize;
        string = text;
        layOut();
    }

    /** Returns the text. */
    public final String getString() {
        return string;
    }

    /** Sets the text, which may have several lines. */
    public final void setString(String string) {
        if (!string.equals(this.string)) {
            text.checkThread();
            this.string = string;
            layOut();
        }
    }

    /** Returns the name of the font's file, or {@link #DEFAULT_FONT}. */
    public final String getFontName() {
        return fontFile;
    }

    /** Sets the font by the name of its file. */
    public final void setFontName(String fontFile) {
        initWithTTF(string, fontFile, fontSize);
    }

    /** Returns the font's size in points. */
    public final float getFontSize() {
        return fontSize;
    }

    /** Sets the font's size in points. */
    public final void setFontSize(float fontSize) {
        initWithTTF(string, fontFile, fontSize);
    }

    /** Returns the colour of the text; at first it is white. */
    public final Color4B getTextColor() {
        return Color4B.fromRgba(text.textRgba());
    }

    /** Sets the colour of the text. The node's colour and opacity multiply it. */
    public final void setTextColor(Color4B color) {
        text.setTextRgba(color.toRgba());
    }

    /** Returns how the lines line up; at first on the left. */
    public final TextHAlignment getHorizontalAlignment() {
        return alignment;
    }

    /** Sets how the lines line up with each other. The anchor says how the whole label lies about its position. */
    public final void setHorizontalAlignment(TextHAlignment alignment) {
        text.checkThread();
        this.alignment = alignment;
        layOut();
    }

    /** Returns the width at which lines wrap, or 0. */
    public final float getMaxLineWidth() {
        return maxLineWidth;
    }

    /** Wraps lines at a width in points, or with 0 not at all. */
    public final void setMaxLineWidth(float width) {
        if (!(width >= 0)) {
            throw new IllegalArgumentException("A line's width must be at least 0, not " + width + ".");
        }
        text.checkThread();
        maxLineWidth = width;
        layOut();
    }

    /**
     * Returns where a caret stands before the character of an index, in the label's own space: a rectangle of no width,
     * as high as a line. The string's length gives the place after the last character.
     */
    public final Rect getCaretRect(int index) {
        Font open = font != null ? font : getService(FontCache.class).get(fontFile);
        String before = string.substring(0, index);
        int lineStart = before.lastIndexOf('\n') + 1;
        float line = TextLayout.of(" ", open, 0, 0).height() * fontSize;
        float above =
                TextLayout.of(before.substring(0, lineStart) + " ", open, 0, 0).height() * fontSize;
        float x = TextLayout.of(before.substring(lineStart), open, 0, 0).width() * fontSize;
        return new Rect(x, string.isEmpty() ? -line / 2 : getContentSize().height() - above, 0, line);
    }

    /** Returns the index in the string of the caret that is nearest a point in the label's own space. */
    public final int getCaretIndex(Vec2 point) {
        int nearest = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int index = 0; index <= string.length(); index++) {
            Rect caret = getCaretRect(index);
            float distance =
                    Math.abs(caret.y() + caret.height() / 2 - point.y()) * 4096 + Math.abs(caret.x() - point.x());
            if (distance < least && (index == string.length() || !Character.isLowSurrogate(string.charAt(index)))) {
                least = distance;
                nearest = index;
            }
        }
        return nearest;
    }

    private void layOut() {
        if (font == null) {
            font = getService(FontCache.class).get(fontFile);
        }
        float spareToTheLeft = switch (alignment) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
        TextLayout layout = TextLayout.of(string, font, maxLineWidth / fontSize, spareToTheLeft);
        text.setText(font, layout, fontSize);
        // Even sides put the corner of a centred label on a whole point, where its glyphs are sharp.
        setContentSize(roundUpToEven(layout.width() * fontSize), roundUpToEven(layout.height() * fontSize));
    }

    private static float roundUpToEven(float side) {
        return 2 * (float) Math.ceil(side / 2);
    }
}
