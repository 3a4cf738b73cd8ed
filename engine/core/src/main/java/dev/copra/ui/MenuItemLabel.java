package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;
import dev.copra.text.Label;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A menu item that shows a label, which grows while it is pressed and is grey while it is disabled. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MenuItemLabel extends MenuItem {
    private @Nullable Label label;
    private Color3B disabledColor = new Color3B(126, 126, 126);

    /** The label's own colour, while it is greyed. */
    private @Nullable Color3B enabledColor;

    private float zoom = 1;

    /** Creates one with no label. */
    @Create
    public MenuItemLabel() {
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Creates one that shows a label and calls back when it is activated. */
    public MenuItemLabel(Label label, @Nullable Consumer<MenuItem> callback) {
        this();
        initWithLabel(label, callback);
    }

    /** The same as {@link #setLabel}. */
    @Create
    public final void initWithLabel(Label label) {
        setLabel(label);
    }

    /** Sets the label and the callback. */
    @Create
    public final void initWithLabel(Label label, @Nullable Consumer<MenuItem> callback) {
        setLabel(label);
        setCallback(callback);
    }

    /** Returns the label, or null. */
    public final @Nullable Label getLabel() {
        return label;
    }

    /** Shows a label, as its child, and takes that label's size. */
    public final void setLabel(Label label) {
        if (!label.equals(this.label)) {
            addChild(label);
            if (this.label != null) {
                show(this.label, 1, true);
                removeChild(this.label);
            }
            this.label = label;
        }
        label.setAnchorPoint(0.5f, 0.5f);
        setContentSize(label.getContentSize());
        stateChanged();
    }

    /** Returns the label's text. */
    public final String getString() {
        return label == null ? "" : label.getString();
    }

    /** Changes the label's text, and takes its new size. With no label yet, it makes one in the default font. */
    public final void setString(String text) {
        Label shown = label != null ? label : new Label(text, ui.menuFontSize);
        shown.setString(text);
        setLabel(shown);
    }

    /** Returns the label's colour while the item is disabled. */
    public final Color3B getDisabledColor() {
        return disabledColor;
    }

    /** Sets the label's colour while the item is disabled. */
    public final void setDisabledColor(Color3B color) {
        disabledColor = color;
        stateChanged();
    }

    @Override
    protected final void onLayout() {
        stateChanged();
    }

    @Override
    final void stateChanged() {
        if (label != null) {
            label.setPosition(getContentSize().width() / 2, getContentSize().height() / 2);
            show(label, isHighlighted() ? 1.2f : isHovered() ? 1.08f : 1, isEnabled());
        }
    }

    private void show(Label shown, float wantedZoom, boolean enabled) {
        shown.setScale(shown.getScaleX() / zoom * wantedZoom, shown.getScaleY() / zoom * wantedZoom);
        zoom = wantedZoom;
        if (!enabled) {
            enabledColor = enabledColor != null ? enabledColor : shown.getColor();
            shown.setColor(disabledColor);
        } else if (enabledColor != null) {
            shown.setColor(enabledColor);
            enabledColor = null;
        }
    }
}
