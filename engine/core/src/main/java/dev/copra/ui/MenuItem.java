package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.Touch;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A choice in a {@link Menu}, though it works without one too. This class shows nothing: its subclasses do. */
@Scriptable(value = "cc", properties = false)
public class MenuItem extends Widget {
    private @Nullable Consumer<MenuItem> callback;

    /** The item under the touch that began on this one. */
    private @Nullable MenuItem underTouch;

    /** Creates one that does nothing. */
    @Create
    public MenuItem() {}

    /** Creates one that calls back when it is activated. */
    public MenuItem(@Nullable Consumer<MenuItem> callback) {
        this.callback = callback;
    }

    /** The same as {@link #setCallback}. */
    @Create
    public final void initWithCallback(@Nullable Consumer<MenuItem> callback) {
        setCallback(callback);
    }

    /** Sets who is told, with this item, when it is activated. */
    public final void setCallback(@Nullable Consumer<MenuItem> callback) {
        this.callback = callback;
    }

    /** Does what a tap does, if it is enabled. */
    public final void activate() {
        if (isEnabled()) {
            advance();
            if (callback != null) {
                callback.accept(this);
            }
        }
    }

    /** Shows it as pressed. */
    public final void selected() {
        setHighlighted(true);
    }

    /** Shows it at rest. */
    public final void unselected() {
        setHighlighted(false);
    }

    /** Returns whether it is shown as pressed. */
    public final boolean isSelected() {
        return isHighlighted();
    }

    /** Returns its box in its parent, leaving out scale and rotation. */
    public final Rect rect() {
        Vec2 corner = getPosition().subtract(getAnchorPointInPoints());
        return new Rect(
                corner.x(),
                corner.y(),
                getContentSize().width(),
                getContentSize().height());
    }

    @Override
    protected final void onActivate() {
        activate();
    }

    @Override
    protected final void onTouch(Touch touch) {
        MenuItem item = touch.getPhase() == Touch.Phase.CANCELLED ? null : itemAt(touch.getLocation());
        MenuItem pressed = touch.getPhase() == Touch.Phase.ENDED ? null : item;
        if (underTouch != null && !underTouch.equals(pressed)) {
            underTouch.unselected();
        }
        underTouch = pressed;
        if (pressed != null) {
            pressed.selected();
        } else if (item != null) {
            item.activate();
        }
    }

    @Override
    final boolean isFreeForTouch() {
        return getParent() instanceof Menu menu ? !menu.isTouched() : super.isFreeForTouch();
    }

    /** Called on activation, before the callback. */
    void advance() {}

    private @Nullable MenuItem itemAt(Vec2 point) {
        return getParent() instanceof Menu menu ? menu.itemAt(point) : hitTest(point) ? this : null;
    }
}
