package dev.copra.text;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;

/** A label in a BMFont, with the arguments of cocos2d 2.x and of its scripts. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class LabelBMFont extends Label {
    /** Creates an empty label. */
    @Create
    public LabelBMFont() {}

    /** Creates a label in the font of a .fnt file. */
    public LabelBMFont(String text, String fntFile) {
        initWithString(text, fntFile);
    }

    /** Creates a label that wraps at a width in points, or with 0 or less not at all. */
    public LabelBMFont(String text, String fntFile, float width, TextHAlignment alignment) {
        initWithString(text, fntFile, width, alignment);
    }

    /** Shows a text in the font of a .fnt file. */
    @Create
    public final void initWithString(String text, String fntFile) {
        initWithBMFont(fntFile, text);
    }

    /** Shows a text that wraps at a width in points, or with 0 or less not at all. */
    @Create
    public final void initWithString(String text, String fntFile, float width) {
        initWithString(text, fntFile, width, TextHAlignment.LEFT);
    }

    /** Shows a text that wraps, and lines its lines up. */
    @Create
    public final void initWithString(String text, String fntFile, float width, TextHAlignment alignment) {
        initWithBMFont(fntFile, text, alignment, Math.max(0, width));
    }

    /** Returns the name of the font's file. */
    public final String getFntFile() {
        return getFontName();
    }

    /** Sets the font by the name of its file. */
    public final void setFntFile(String fntFile) {
        initWithBMFont(fntFile, getString());
    }
}
