package dev.copra.text;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Size;

/** A label in a system font or a font file, with the arguments of cocos2d 2.x and of its scripts. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class LabelTTF extends Label {
    /** Creates an empty label in the default font, at 16 points. */
    @Create
    public LabelTTF() {
        initWithSystemFont("", DEFAULT_FONT, getFontSize());
    }

    /** Creates a label in a font, named as for {@link #initWithSystemFont}. */
    public LabelTTF(String text, String fontName, float fontSize) {
        initWithString(text, fontName, fontSize);
    }

    /** Creates a label that wraps and aligns its text in a box. */
    public LabelTTF(
            String text,
            String fontName,
            float fontSize,
            Size dimensions,
            TextHAlignment horizontal,
            TextVAlignment vertical) {
        initWithString(text, fontName, fontSize, dimensions, horizontal, vertical);
    }

    /** Shows a text in a font, named as for {@link #initWithSystemFont}. */
    @Create
    public final void initWithString(String text, String fontName, float fontSize) {
        initWithSystemFont(text, fontName, fontSize);
    }

    /** Shows a text from the top of a box. */
    @Create
    public final void initWithString(
            String text, String fontName, float fontSize, Size dimensions, TextHAlignment horizontal) {
        initWithString(text, fontName, fontSize, dimensions, horizontal, TextVAlignment.TOP);
    }

    /** Shows a text in a box. */
    @Create
    public final void initWithString(
            String text,
            String fontName,
            float fontSize,
            Size dimensions,
            TextHAlignment horizontal,
            TextVAlignment vertical) {
        initWithSystemFont(text, fontName, fontSize, dimensions, horizontal, vertical);
    }

    /** Sets the colour of the text. */
    public final void setFontFillColor(Color3B color) {
        setTextColor(opaque(color));
    }

    /** Draws an outline of so many points. */
    public final void enableStroke(Color3B color, float size) {
        enableOutline(opaque(color), size);
    }

    /** Takes the outline away. */
    public final void disableStroke() {
        disableEffect(LabelEffect.OUTLINE);
    }

    /** Takes the shadow away. */
    public final void disableShadow() {
        disableEffect(LabelEffect.SHADOW);
    }

    private static Color4B opaque(Color3B color) {
        return new Color4B(color.r(), color.g(), color.b(), 255);
    }
}
