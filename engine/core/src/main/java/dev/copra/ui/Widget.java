package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventMouse;
import dev.copra.event.Touch;
import dev.copra.event.internal.ListenerSet;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadButton;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A node that the player can press, point at and give the focus. It is anchored at its middle and swallows the touches
 * that begin on it, one at a time. A widget of your own overrides the {@code on…} methods that it needs.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "ccui", properties = false)
public class Widget extends Node {
    static final int NO_TOUCH = -1;

    final Ui ui = getService(Ui.class);
    final Look look;
    int touchId = NO_TOUCH;

    private final EventListenerMouse mouse = new EventListenerMouse();
    private boolean enabled = true;
    private boolean touchEnabled = true;
    private boolean focusEnabled = true;
    private boolean focusOnTouch;
    private boolean focused;
    private boolean highlighted;

    /** Creates one that has no size and shows nothing. */
    @Create
    public Widget() {
        this(new WidgetVisual());
    }

    private Widget(WidgetVisual visual) {
        super(visual);
        look = new Look(this, visual);
        setAnchorPoint(0.5f, 0.5f);
        addProtectedChild(look.parts, Integer.MIN_VALUE);
        addProtectedChild(look.front, Integer.MAX_VALUE);
        mouse.setOnMouseMove(this::pointerMoved);
        addEventListener(mouse);
    }

    /** Returns whether it is enabled itself, whatever the widgets around it are. */
    public final boolean isEnabled() {
        return enabled;
    }

    /** A disabled widget is greyed. It and the widgets in it take no input, and a press on it is cancelled. */
    public final void setEnabled(boolean enabled) {
        if (enabled != this.enabled) {
            this.enabled = enabled;
            if (!enabled) {
                dropTouch();
                clearFocus();
            }
            stateChanged();
        }
    }

    /** Returns whether it takes touches and clicks. */
    public final boolean isTouchEnabled() {
        return touchEnabled;
    }

    /** With false, touches and clicks pass through it. */
    public final void setTouchEnabled(boolean enabled) {
        touchEnabled = enabled;
    }

    /** Returns whether keys and gamepads can move the focus to it. */
    public final boolean isFocusEnabled() {
        return focusEnabled;
    }

    /** With false, keys and gamepads pass it over. */
    public final void setFocusEnabled(boolean enabled) {
        focusEnabled = enabled;
        if (!enabled) {
            clearFocus();
        }
    }

    /** Returns whether it has its scene's focus. */
    public final boolean isFocused() {
        return focused;
    }

    /** Takes its scene's focus, now or when it enters. It does nothing if it is disabled or cannot have the focus. */
    public final void requestFocus() {
        if (enabled && focusEnabled) {
            ui.focus.give(this, false);
        }
    }

    /** Lets go of the focus, which gives the arrows, Space and Enter back to the game. */
    public final void clearFocus() {
        setFocused(false);
    }

    /** Returns whether it is being pressed. */
    public final boolean isHighlighted() {
        return highlighted;
    }

    /** Shows it as pressed, or not. */
    public final void setHighlighted(boolean highlighted) {
        if (highlighted != this.highlighted) {
            this.highlighted = highlighted;
            stateChanged();
        }
    }

    /** Returns whether it is the frontmost widget under the mouse. */
    public final boolean isHovered() {
        return enabled && equals(ui.focus.hovered);
    }

    /** For overriding: the player chose it, by a tap, Enter, Space or a gamepad's A. */
    protected void onActivate() {}

    /**
     * For overriding: each phase of a touch that began on it. By default it is highlighted while the touch is inside, and
     * activated if the touch ends there.
     */
    protected void onTouch(Touch touch) {
        boolean inside = hitTest(touch.getLocation());
        setHighlighted(inside && touchId != NO_TOUCH);
        if (inside && touch.getPhase() == Touch.Phase.ENDED) {
            onActivate();
        }
    }

    /** For overriding: a key went down while it, or a widget in it, has the focus. True consumes the key. */
    protected boolean onKeyDown(Key key) {
        return false;
    }

    /** For overriding: a key went up while it has the focus. */
    protected void onKeyUp(Key key) {}

    /** For overriding: a gamepad's button went down while it has the focus. True consumes it. */
    protected boolean onGamepadButton(GamepadButton button) {
        return false;
    }

    /** For overriding: a direction was pressed, or is held, while it has the focus. False lets the focus move. */
    protected boolean onNavigate(Direction direction) {
        return false;
    }

    /** For overriding: it gained or lost the focus. It keeps the focus while its scene is covered by another. */
    protected void onFocusChanged(boolean focused) {}

    /** For overriding: places and colours its parts, before a frame in which its size or state has changed. */
    protected void onLayout() {}

    /** Has {@link #onLayout} called before the next frame is drawn. */
    protected final void requestLayout() {
        look.invalidate();
    }

    /** Adds a node that is part of its look: behind its children, not among them, and tinted and faded with it. */
    protected final void addPart(Node part) {
        look.parts.addChild(part);
    }

    /** With true, a touch on it gives it the focus and a touch elsewhere takes that away, as a text field needs. */
    protected final void setFocusOnTouch(boolean focusOnTouch) {
        this.focusOnTouch = focusOnTouch;
    }

    @OnEnter
    @Hidden
    final void copraWidgetEntered() {
        ui.navigator.add(this);
    }

    @OnExit
    @Hidden
    final void copraWidgetExited() {
        dropTouch();
        ui.navigator.remove(this);
    }

    @OnCleanup
    @Hidden
    final void copraWidgetCleanedUp() {
        clearFocus();
    }

    @OnUpdate
    @Hidden
    final void copraWidgetUpdated(float dt) {
        if (focused) {
            ui.navigator.repeat(dt);
        }
    }

    @OnTouch
    @Hidden
    final boolean copraWidgetTouched(Touch touch) {
        Touch.Phase phase = touch.getPhase();
        if (phase == Touch.Phase.BEGAN) {
            if (!touchEnabled || !hitTest(touch.getLocation()) || !isReachable()) {
                return false;
            }
            if (isFreeForTouch()) {
                touchId = touch.getId();
                if (focusOnTouch) {
                    requestFocus();
                }
                onTouch(touch);
            }
        } else if (touch.getId() == touchId && !isReachable()) {
            dropTouch();
        } else if (touch.getId() == touchId) {
            touchId = phase == Touch.Phase.MOVED ? touchId : NO_TOUCH;
            onTouch(touch);
        }
        return true;
    }

    /** Called at once when it is enabled, disabled, pressed or released. */
    void stateChanged() {}

    boolean isFreeForTouch() {
        return touchId == NO_TOUCH;
    }

    /** Returns whether it would use a drag itself, so that a scroll view around it must leave that alone. */
    boolean keepsDrag(int touch, boolean horizontal) {
        return false;
    }

    /** Returns whether keys and gamepads stop at it. */
    boolean isFocusStop() {
        return focusEnabled && isUsable();
    }

    /** Returns whether it keeps all input to itself and the widgets in it. */
    boolean isModal() {
        return false;
    }

    /** Called on a modal widget for Escape, Back or B. */
    void cancel() {}

    /** Called on each widget around the one that gained the focus, from the inside out. */
    void reveal(Node descendant) {}

    final boolean takesFocusOnTouch() {
        return focusOnTouch;
    }

    /** Returns whether it is running, not paused, visible and enabled, as is everything around it. */
    final boolean isUsable() {
        return ListenerSet.isAttentive(mouse) && isOffered();
    }

    /** Returns whether it is usable, and not behind a dialog. */
    final boolean isReachable() {
        Widget modal = ui.focus.modal();
        return isUsable() && (modal == null || isWithin(modal));
    }

    /** Returns whether it and everything around it are visible and enabled. */
    final boolean isOffered() {
        for (Node node = this; node != null; node = node.getParent()) {
            boolean disabled = (node instanceof Widget widget && !widget.enabled)
                    || (node instanceof Menu menu && !menu.isEnabled());
            if (disabled || !node.isVisible()) {
                return false;
            }
        }
        return true;
    }

    final boolean isWithin(Node ancestor) {
        for (Node node = this; node != null; node = node.getParent()) {
            if (node.equals(ancestor)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the nearest widget around it. */
    final @Nullable Widget outer() {
        for (Node node = getParent(); node != null; node = node.getParent()) {
            if (node instanceof Widget widget) {
                return widget;
            }
        }
        return null;
    }

    final void setFocused(boolean focused) {
        if (focused != this.focused) {
            this.focused = focused;
            onFocusChanged(focused);
        }
    }

    /** Gives it a size that follows from what it shows, unless the game has set another since the last such size. */
    final Size fit(Size former, Size natural) {
        if (getContentSize().equals(former)) {
            setContentSize(natural);
        }
        requestLayout();
        return natural;
    }

    private void dropTouch() {
        if (touchId != NO_TOUCH) {
            Vec2 here = convertToWorldSpace(Vec2.ZERO);
            Touch cancelled = new Touch(touchId, Touch.Phase.CANCELLED, here, here, here);
            touchId = NO_TOUCH;
            onTouch(cancelled);
        }
    }

    private void pointerMoved(EventMouse event) {
        if (ui.focus.hovered == null && touchEnabled && hitTest(event.getLocation()) && isUsable()) {
            ui.focus.hovered = this;
        }
    }
}
