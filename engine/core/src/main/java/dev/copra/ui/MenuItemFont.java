package dev.copra.ui;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.text.Label;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A menu item made from a text. The static methods set the font of those made later, in the calling thread's game only. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MenuItemFont extends MenuItemLabel {
    private String fontName = ui.menuFontName;
    private float fontSize = ui.menuFontSize;

    /** Creates one with no text. */
    @Create
    public MenuItemFont() {}

    /** Creates one that shows a text and calls back when it is activated. */
    public MenuItemFont(String text, @Nullable Consumer<MenuItem> callback) {
        initWithString(text, callback);
    }

    /** Returns the font of new items. It starts as the default font. */
    public static String getFontName() {
        return Ui.getInstance().menuFontName;
    }

    /** Sets the font of new items: the name of an installed font, or a font file. */
    public static void setFontName(String name) {
        Ui.getInstance().menuFontName = requireNonNull(name, "A font's name cannot be null; use \"\" for the default.");
    }

    /** Returns the font size of new items. It starts at 32. */
    public static float getFontSize() {
        return Ui.getInstance().menuFontSize;
    }

    /** Sets the font size of new items. */
    public static void setFontSize(float size) {
        if (!(size > 0 && Float.isFinite(size))) {
            throw new IllegalArgumentException("A font size must be finite and above 0, not " + size + ".");
        }
        Ui.getInstance().menuFontSize = size;
    }

    /** Shows a text. */
    @Create
    public final void initWithString(String text) {
        write(text, fontName, fontSize);
    }

    /** Sets the text and the callback. */
    @Create
    public final void initWithString(String text, @Nullable Consumer<MenuItem> callback) {
        initWithString(text);
        setCallback(callback);
    }

    /** Returns this item's font. */
    public final String getFontNameObj() {
        return fontName;
    }

    /** Sets this item's font. */
    public final void setFontNameObj(String name) {
        write(getString(), name, fontSize);
    }

    /** Returns this item's font size. */
    public final float getFontSizeObj() {
        return fontSize;
    }

    /** Sets this item's font size. */
    public final void setFontSizeObj(float size) {
        write(getString(), fontName, size);
    }

    private void write(String text, String name, float size) {
        Label existing = getLabel();
        Label label = existing != null ? existing : new Label();
        label.initWithSystemFont(text, name, size);
        fontName = name;
        fontSize = size;
        setLabel(label);
    }
}
