package dev.copra.text;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;

/** A label cut from an image of equal cells, anchored at its bottom left corner. See {@link #initWithCharMap}. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class LabelAtlas extends Label {
    /** Creates an empty label. */
    @Create
    public LabelAtlas() {
        setAnchorPoint(0, 0);
    }

    /** Creates a label whose first cell stands for a character, such as {@code '0'}. */
    public LabelAtlas(String text, String imageFile, int itemWidth, int itemHeight, int startChar) {
        this();
        initWithString(text, imageFile, itemWidth, itemHeight, startChar);
    }

    /** Shows a text from an image whose first cell stands for a character, such as {@code '0'}. */
    @Create
    public final void initWithString(String text, String imageFile, int itemWidth, int itemHeight, int startChar) {
        initWithCharMap(imageFile, itemWidth, itemHeight, startChar);
        setString(text);
    }

    /** Does the same with the first character as a string, as scripts give it. */
    @Create
    public final void initWithString(String text, String imageFile, int itemWidth, int itemHeight, String startChar) {
        if (startChar.isEmpty()) {
            throw new IllegalArgumentException("Name the character of the first cell, such as \"0\".");
        }
        initWithString(text, imageFile, itemWidth, itemHeight, startChar.codePointAt(0));
    }
}
