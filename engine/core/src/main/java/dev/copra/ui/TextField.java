package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.event.Touch;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.platform.GamepadButton;
import dev.copra.ui.internal.TextModel;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One line of text for the player to edit. A tap, Tab, or Enter while it has the focus starts the editing. Until that
 * ends, the keyboard is the field's alone.
 *
 * <p>Lengths count what a reader takes for one character, such as a letter with its accents or a joined emoji. Positions
 * are indexes in the string.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "ccui", properties = false)
public class TextField extends Widget {
    private static final int PADDING = 10;
    private static final int RADIUS = 8;

    private final TextModel model = new TextModel();
    private final TextFieldLine line = new TextFieldLine(model);
    private final TextFieldEditor editor = new TextFieldEditor(this, model, line);
    private final Scale9Sprite face = ui.shapes.box(RADIUS);
    private final Scale9Sprite border = ui.shapes.ring(RADIUS, 2);
    private boolean backgroundVisible = true;
    private float naturalHeight = 44;

    /** Creates an empty one of 240 by 44 points. */
    @Create
    public TextField() {
        addPart(face);
        addPart(border);
        addPart(line.node);
        setFocusOnTouch(true);
        setContentSize(240, naturalHeight);
        setBackgroundColor(new Color3B(24, 27, 35));
        setTextColor(Color4B.WHITE);
        setPlaceHolderColor(new Color4B(140, 147, 163, 255));
        setFontSize(20);
    }

    /** Creates an empty one, with a hint and a width in points. */
    public TextField(String placeHolder, float width) {
        this();
        initWithPlaceHolder(placeHolder, width);
    }

    /** Sets the hint and the width in points. */
    @Create
    public final void initWithPlaceHolder(String placeHolder, float width) {
        setContentSize(width, getContentSize().height());
        setPlaceHolder(placeHolder);
    }

    /** Returns the text, without what an input method is still composing. */
    public final String getString() {
        return model.text();
    }

    /**
     * Sets the text, as one line and cut to the maximum length, and calls no callback. The caret goes to the end, except
     * during editing, when it keeps its distance from the end, so that a change callback can mend what was typed.
     *
     * @throws IllegalArgumentException if it is longer than 4096 chars
     */
    public final void setString(String text) {
        if (text.length() > TextModel.LIMIT) {
            throw new IllegalArgumentException("A text field holds at most " + TextModel.LIMIT + " chars, not "
                    + text.length() + ". Show a longer text in a Label.");
        }
        if (text.equals(model.text())) {
            return;
        }
        int fromEnd = editor.isActive() ? model.text().length() - model.caret() : 0;
        dropComposing();
        model.setText(text);
        model.moveTo(model.text().length() - fromEnd, false);
        editor.show();
    }

    /** Returns the hint. */
    public final String getPlaceHolder() {
        return line.placeholder.getString();
    }

    /** Sets the hint that shows while there is no text. */
    public final void setPlaceHolder(String placeHolder) {
        line.placeholder.setString(placeHolder);
    }

    /** Returns the most characters that it takes, or 0. */
    public final int getMaxLength() {
        return model.maxLength();
    }

    /** Takes so many characters, or with 0 any number. A text that is longer already is cut. */
    public final void setMaxLength(int characters) {
        if (characters < 0) {
            throw new IllegalArgumentException(
                    "A maximum length must be 0, for none, or more, not " + characters + ".");
        }
        model.setMaxLength(characters);
        editor.show();
    }

    /** Returns whether the text is masked. */
    public final boolean isPasswordEnabled() {
        return model.isSecret();
    }

    /** With true it shows a dot for each character, and refuses to cut and copy. */
    public final void setPasswordEnabled(boolean enabled) {
        model.setSecret(enabled);
        editor.show();
    }

    /** Returns the index in the string of the caret. */
    public final int getCursorPosition() {
        return model.caret();
    }

    /** Puts the caret at an index, or at the last possible place before it. */
    public final void setCursorPosition(int index) {
        setSelection(index, index);
    }

    /** Returns the selected part of the text, which may be empty. */
    public final String getSelectedString() {
        return model.selection();
    }

    /** Selects from one index to another, where the caret goes. Each is moved back to the last possible place. */
    public final void setSelection(int from, int to) {
        dropComposing();
        model.select(from, to);
        editor.show();
    }

    /** Returns whether it has the keyboard. */
    public final boolean isEditing() {
        return editor.isEditing();
    }

    /** Takes the focus and starts the editing: now, or as soon as it is running and can take input. */
    public final void attachWithIME() {
        requestFocus();
        if (isFocused()) {
            editor.start(false);
        }
    }

    /** Ends the editing, and submits nothing. */
    public final void detachWithIME() {
        editor.stop();
    }

    /** Sets who is given the text after each change that the player makes. */
    public final void setOnChange(@Nullable Consumer<String> callback) {
        editor.onChange = callback;
    }

    /** Sets who is given the text on Enter, after the editing has ended. */
    public final void setOnSubmit(@Nullable Consumer<String> callback) {
        editor.onSubmit = callback;
    }

    /** Sets who is given the text when the editing ends, for whatever reason. */
    public final void setOnEditingEnd(@Nullable Consumer<String> callback) {
        editor.onEnd = callback;
    }

    /** Returns the font's name. */
    public final String getFontName() {
        return line.text.getFontName();
    }

    /** Sets the font, by a name that a {@code Label} takes. */
    public final void setFontName(String name) {
        line.text.setFontName(name);
        line.placeholder.setFontName(name);
        followFont();
    }

    /** Returns the font's size in points. */
    public final float getFontSize() {
        return line.text.getFontSize();
    }

    /** Sets the font's size in points; it starts at 20. The height follows, unless the game has set one. */
    public final void setFontSize(float size) {
        line.text.setFontSize(size);
        line.placeholder.setFontSize(size);
        followFont();
    }

    /** Sets the colour of the text and the caret. */
    public final void setTextColor(Color4B color) {
        line.setTextColor(color);
    }

    /** Sets the colour of the hint. */
    public final void setPlaceHolderColor(Color4B color) {
        line.placeholder.setTextColor(color);
    }

    /** Sets the colour of the box. Its border and the selection take the accent colour of {@link Ui}. */
    public final void setBackgroundColor(Color3B color) {
        face.setColor(color);
    }

    /** With false it has no box or border, to lie on art of your own. */
    public final void setBackgroundVisible(boolean visible) {
        backgroundVisible = visible;
        requestLayout();
    }

    @Override
    protected final void onTouch(Touch touch) {
        editor.touch(touch);
    }

    @Override
    protected final void onActivate() {
        if (editor.isEditing()) {
            editor.submit();
        } else {
            editor.start(true);
        }
    }

    @Override
    protected final boolean onGamepadButton(GamepadButton button) {
        boolean leaving = button == GamepadButton.B && editor.isEditing();
        if (leaving) {
            editor.stop();
        }
        return leaving;
    }

    @Override
    protected final void onFocusChanged(boolean focused) {
        editor.focusChanged(focused);
    }

    @Override
    protected final void onLayout() {
        face.setVisible(backgroundVisible);
        face.setContentSize(getContentSize());
        border.setVisible(backgroundVisible);
        border.setContentSize(getContentSize());
        border.setColor(editor.isActive() ? ui.getAccentColor() : Shapes.shade(Shapes.TRACK, isHovered() ? 0.18f : 0));
        line.node.setOpacity(isEnabled() ? 255 : 110);
        line.setSelectionColor(ui.getAccentColor());
        editor.show();
    }

    @Override
    final boolean keepsDrag(int touch, boolean horizontal) {
        return horizontal && touch == touchId;
    }

    @OnUpdate
    @Hidden
    final void copraTextFieldUpdated(float dt) {
        editor.update(dt);
    }

    @OnExit
    @Hidden
    final void copraTextFieldExited() {
        editor.stop();
    }

    final Rect textArea() {
        Size size = getContentSize();
        return new Rect(PADDING, 0, Math.max(0, size.width() - 2 * PADDING), size.height());
    }

    private void dropComposing() {
        if (model.isComposing()) {
            model.compose("", 0);
            editor.interruptInputMethod();
        }
    }

    private void followFont() {
        float height = Math.max(44, 2 * Math.round(line.text.getCaretRect(0).height() / 2) + 16);
        if (getContentSize().height() == naturalHeight) {
            setContentSize(getContentSize().width(), height);
        }
        naturalHeight = height;
        editor.show();
    }
}
