package dev.copra.text;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.asset.internal.Names;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.TextureCache;
import dev.copra.scene.Node;
import dev.copra.text.internal.BitmapFont;
import dev.copra.text.internal.Font;
import dev.copra.text.internal.FontCache;
import dev.copra.text.internal.TextLayout;
import dev.copra.text.internal.TextVisual;
import org.jspecify.annotations.Nullable;

/**
 * Text in a TrueType, OpenType, system or bitmap font, anchored at its centre. Its content size follows the text, unless
 * it has dimensions. Glyphs are drawn once for the pixels that they cover and then reused, so changing the text is cheap.
 *
 * <p>Whatever takes a font file throws {@code AssetException} if it is missing or damaged, and leaves the label as it
 * was.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Label extends Node {
    /** The name of the engine's own font, Copra Sans, which is always there. */
    public static final String DEFAULT_FONT = "";

    private final TextVisual text;
    private String string = "";
    private String fontName = DEFAULT_FONT;
    private boolean systemFont;
    private @Nullable Font font;
    private float fontSize = 16;
    private float maxLineWidth;
    private Size dimensions = Size.ZERO;
    private TextHAlignment horizontal = TextHAlignment.LEFT;
    private TextVAlignment vertical = TextVAlignment.TOP;
    private float lineSpacing;
    private float letterSpacing;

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
        show(text, fonts().get(fontFile), fontFile, fontSize, false);
    }

    /** Shows a text in the font of a file, wrapped and aligned in a box. */
    @Create
    public final void initWithTTF(
            String text,
            String fontFile,
            float fontSize,
            Size dimensions,
            TextHAlignment horizontal,
            TextVAlignment vertical) {
        initWithTTF(text, fontFile, fontSize);
        setDimensions(dimensions);
        setAlignment(horizontal, vertical);
    }

    /**
     * Shows a text in an installed font, such as "Verdana", "Verdana Bold" or "monospace", or in the default font where
     * there is none of that name. A name that ends in .ttf, .otf or .ttc is a file's.
     */
    @Create(plain = false)
    public final void initWithSystemFont(String text, String fontName, float fontSize) {
        show(text, fonts().getByName(fontName), fontName, fontSize, true);
    }

    /** Shows a text in an installed font, wrapped and aligned in a box. */
    @Create(plain = false)
    public final void initWithSystemFont(
            String text,
            String fontName,
            float fontSize,
            Size dimensions,
            TextHAlignment horizontal,
            TextVAlignment vertical) {
        initWithSystemFont(text, fontName, fontSize);
        setDimensions(dimensions);
        setAlignment(horizontal, vertical);
    }

    /** Shows a text in the font of a .fnt file, at that font's own size. */
    @Create(plain = false)
    public final void initWithBMFont(String fntFile, String text) {
        BitmapFont bitmaps = fonts().getBMFont(fntFile, getService(ImageCodec.class), getService(TextureCache.class));
        show(text, bitmaps, fntFile, bitmaps.naturalSize(), false);
    }

    /** Shows a text in the font of a .fnt file, wrapped at a width in points, or with 0 not at all. */
    @Create(plain = false)
    public final void initWithBMFont(String fntFile, String text, TextHAlignment alignment, float maxLineWidth) {
        initWithBMFont(fntFile, text);
        setMaxLineWidth(maxLineWidth);
        setHorizontalAlignment(alignment);
    }

    /**
     * Takes its font from an image of equal cells, measured in pixels. Row by row, they stand for the characters from
     * {@code startChar} on. Any other character leaves a cell empty.
     */
    @Create(plain = false)
    public final void initWithCharMap(String imageFile, int itemWidth, int itemHeight, int startChar) {
        ImageCodec codec = getService(ImageCodec.class);
        BitmapFont bitmaps =
                fonts().getCharMap(imageFile, itemWidth, itemHeight, startChar, codec, getService(TextureCache.class));
        show(string, bitmaps, imageFile, bitmaps.naturalSize(), false);
    }

    // Text and font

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

    /** Returns the font's name as it was given, or {@link #DEFAULT_FONT}. */
    public final String getFontName() {
        return fontName;
    }

    /** Sets the font by the name of its file. A label in a system font also takes the name of another. */
    public final void setFontName(String name) {
        if (Names.extension(name).equals("fnt")) {
            initWithBMFont(name, string);
        } else if (systemFont) {
            initWithSystemFont(string, name, fontSize);
        } else {
            initWithTTF(string, name, fontSize);
        }
    }

    /** Sets the font by a name as for {@link #initWithSystemFont}. */
    public final void setSystemFontName(String name) {
        initWithSystemFont(string, name, fontSize);
    }

    /** Returns the font's size in points. */
    public final float getFontSize() {
        return fontSize;
    }

    /** Sets the font's size in points. A bitmap font is stretched to it. */
    public final void setFontSize(float fontSize) {
        show(string, font(), fontName, fontSize, systemFont);
    }

    /** Does what {@link #setFontSize} does. */
    public final void setSystemFontSize(float fontSize) {
        setFontSize(fontSize);
    }

    // Colour and effects

    /** Returns the colour of the text; at first it is white. */
    public final Color4B getTextColor() {
        return Color4B.fromRgba(text.textRgba);
    }

    /** Sets the colour of the text. The node's colour and opacity multiply it, and the outline's and shadow's too. */
    public final void setTextColor(Color4B color) {
        text.checkThread();
        text.textRgba = color.toRgba();
        text.repaint();
    }

    /** Draws an outline of so many points, at most the font's size. It moves no letter. Bitmap fonts get none. */
    public final void enableOutline(Color4B color, float size) {
        text.checkThread();
        text.outlineSize = atLeastZero("An outline's size", size);
        text.outlineRgba = color.toRgba();
        text.repaint();
    }

    /** Draws a black shadow two points to the right and below. */
    public final void enableShadow() {
        enableShadow(Color4B.BLACK);
    }

    /** Draws a shadow two points to the right and below. */
    public final void enableShadow(Color4B color) {
        enableShadow(color, new Size(2, -2));
    }

    /** Draws a shadow of the text and its outline, so many points to the right and up. */
    public final void enableShadow(Color4B color, Size offset) {
        text.checkThread();
        finite("A shadow's offset", offset.width() + offset.height());
        text.shadow = true;
        text.shadowRgba = color.toRgba();
        text.shadowX = offset.width();
        text.shadowY = offset.height();
        text.repaint();
    }

    /** Takes the outline and the shadow away. */
    public final void disableEffect() {
        disableEffect(LabelEffect.ALL);
    }

    /** Takes an effect away. */
    public final void disableEffect(LabelEffect effect) {
        text.checkThread();
        text.outlineSize = effect == LabelEffect.SHADOW ? text.outlineSize : 0;
        text.shadow &= effect == LabelEffect.OUTLINE;
        text.repaint();
    }

    // Layout

    /** Returns how the lines line up; at first on the left. */
    public final TextHAlignment getHorizontalAlignment() {
        return horizontal;
    }

    /** Sets how the lines line up, in the dimensions' width or else with each other. */
    public final void setHorizontalAlignment(TextHAlignment alignment) {
        setAlignment(alignment, vertical);
    }

    /** Returns where the lines lie in the dimensions' height; at first at the top. */
    public final TextVAlignment getVerticalAlignment() {
        return vertical;
    }

    /** Sets where the lines lie in the dimensions' height. */
    public final void setVerticalAlignment(TextVAlignment alignment) {
        setAlignment(horizontal, alignment);
    }

    /** Does what {@link #setHorizontalAlignment} does. */
    public final void setAlignment(TextHAlignment alignment) {
        setAlignment(alignment, vertical);
    }

    /** Sets both alignments. The anchor says how the whole label lies about its position. */
    public final void setAlignment(TextHAlignment horizontal, TextVAlignment vertical) {
        text.checkThread();
        this.horizontal = horizontal;
        this.vertical = vertical;
        layOut();
    }

    /** Returns the width at which lines wrap, or 0. */
    public final float getMaxLineWidth() {
        return maxLineWidth;
    }

    /** Wraps lines at a width in points, or with 0 not at all. The dimensions' width comes before it. */
    public final void setMaxLineWidth(float width) {
        if (!(width >= 0)) {
            throw new IllegalArgumentException("A line's width must be at least 0, not " + width + ".");
        }
        text.checkThread();
        maxLineWidth = width;
        layOut();
    }

    /** Returns the box that the text is set in; at first both sides are 0. */
    public final Size getDimensions() {
        return dimensions;
    }

    /** Fixes the content size, and wraps and aligns the text in it. A side of 0 follows the text. Nothing is cut off. */
    public final void setDimensions(Size size) {
        atLeastZero("A label's width", size.width());
        atLeastZero("A label's height", size.height());
        text.checkThread();
        dimensions = size;
        layOut();
    }

    /** Does the same with a width and a height. */
    public final void setDimensions(float width, float height) {
        setDimensions(new Size(width, height));
    }

    /** Returns the points added between lines. */
    public final float getLineSpacing() {
        return lineSpacing;
    }

    /** Adds points between lines, or with a negative number takes some away. */
    public final void setLineSpacing(float points) {
        text.checkThread();
        lineSpacing = finite("Line spacing", points);
        layOut();
    }

    /** Returns the points added between letters. */
    public final float getAdditionalKerning() {
        return letterSpacing;
    }

    /** Adds points between letters, which then form no ligatures. Scripts that join, such as Arabic, stay as they are. */
    public final void setAdditionalKerning(float points) {
        text.checkThread();
        letterSpacing = finite("Letter spacing", points);
        layOut();
    }

    /** Returns the font's height of a line in points, without the line spacing. */
    public final float getLineHeight() {
        return layout().lineHeight() * text.pointsPerUnit;
    }

    /** Returns the number of lines after wrapping, which is 0 for an empty text. */
    public final int getStringNumLines() {
        return string.isEmpty() ? 0 : layout().lineCount();
    }

    /**
     * Returns where a caret stands before the character of an index, in the label's own space: a rectangle of no width,
     * as high as a line. The string's length gives the place after the last character.
     */
    public final Rect getCaretRect(int index) {
        if (index < 0 || index > string.length()) {
            throw new IndexOutOfBoundsException(
                    "A caret's index must be from 0 to " + string.length() + ", not " + index + ".");
        }
        float line = getLineHeight();
        float unit = text.pointsPerUnit;
        // An empty label has no height, so its line lies about the anchor as it will once there is text.
        float top =
                getContentSize().height() == 0 ? line * (1 - getAnchorPoint().y()) : textTop();
        return new Rect(layout().caretX(index) * unit, top - layout().caretTop(index) * unit - line, 0, line);
    }

    /** Returns the index in the string of the caret that is nearest a point in the label's own space. */
    public final int getCaretIndex(Vec2 point) {
        TextLayout layout = layout();
        return layout.nearestIndex(point.x() / text.pointsPerUnit, (textTop() - point.y()) / text.pointsPerUnit);
    }

    private void show(String string, Font font, String fontName, float fontSize, boolean systemFont) {
        if (!(fontSize > 0 && Float.isFinite(fontSize))) {
            throw new IllegalArgumentException("A font size must be finite and above 0, not " + fontSize + ".");
        }
        text.checkThread();
        this.string = string;
        this.font = font;
        this.fontName = fontName;
        this.fontSize = fontSize;
        this.systemFont = systemFont;
        layOut();
    }

    private void layOut() {
        Font current = font();
        float unit = current.pointsPerUnit(fontSize);
        TextLayout layout = text.layout;
        layout.boxWidth = dimensions.width() / unit;
        layout.maxWidth = dimensions.width() > 0 ? layout.boxWidth : maxLineWidth / unit;
        layout.alignment = switch (horizontal) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
        layout.lineSpacing = lineSpacing / unit;
        layout.letterSpacing = letterSpacing / unit;
        layout.set(string, current);
        text.pointsPerUnit = unit;
        text.scalable = current.isScalable();
        fit(layout.width() * unit, layout.height() * unit);
    }

    private void fit(float textWidth, float textHeight) {
        float spareAbove = switch (vertical) {
            case TOP -> 0;
            case CENTER -> 0.5f;
            case BOTTOM -> 1;
        };
        text.topMargin = dimensions.height() > 0 ? (dimensions.height() - textHeight) * spareAbove : 0;
        float width = side(dimensions.width(), textWidth);
        float height = side(dimensions.height(), string.isEmpty() ? 0 : textHeight);
        setContentSize(width, height);
    }

    /** Even sides put the corner of a centred label on a whole point, where its glyphs are sharp. */
    private float side(float given, float needed) {
        if (given > 0) {
            return given;
        }
        return text.scalable ? 2 * (float) Math.ceil(needed / 2) : needed;
    }

    private float textTop() {
        return getContentSize().height() - text.topMargin;
    }

    /** A blank label opens no font until it needs one. */
    private TextLayout layout() {
        if (text.layout.lineCount() == 0) {
            layOut();
        }
        return text.layout;
    }

    private Font font() {
        if (font == null) {
            font = fonts().get(DEFAULT_FONT);
        }
        return font;
    }

    private FontCache fonts() {
        return getService(FontCache.class);
    }

    private static float finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(what + " must be finite, not " + value + ".");
        }
        return value;
    }

    private static float atLeastZero(String what, float value) {
        if (finite(what, value) < 0) {
            throw new IllegalArgumentException(what + " must be at least 0, not " + value + ".");
        }
        return value;
    }
}
