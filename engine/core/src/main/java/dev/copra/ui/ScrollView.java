package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventMouse;
import dev.copra.event.Touch;
import dev.copra.math.Color3B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A window on content that is larger than it. Children go into its inner container, are placed from that container's
 * bottom left, and show and take touches only inside the window. It is anchored at its bottom left, and starts at the top
 * left of the content.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "ccui", properties = false)
public class ScrollView extends Widget {
    /** The ways in which the player can scroll. */
    public enum Direction {
        NONE,
        VERTICAL,
        HORIZONTAL,
        BOTH
    }

    /** How far a notch of the wheel or an arrow scrolls. */
    private static final float LINE = 48;

    /** The room that is kept around a node that is scrolled into view. */
    private static final float MARGIN = 8;

    private final Node inner = new Node();
    private final ScrollAxis across = new ScrollAxis();
    private final ScrollAxis down = new ScrollAxis();
    private final ScrollGesture gesture = new ScrollGesture(this, across, down);
    private final ScrollLook frame = new ScrollLook(this, across, down);
    private Size wantedSize = Size.ZERO;
    private Direction direction = Direction.VERTICAL;
    private boolean inertia = true;
    private float placedAcross;
    private float placedDown;
    private @Nullable Runnable onScroll;

    /** Creates one with no size that scrolls vertically. */
    @Create
    public ScrollView() {
        setAnchorPoint(0, 0);
        setDirection(Direction.VERTICAL);
        frame.clip.addChild(inner);
        addProtectedChild(frame.clip, 0);
        keepChildrenIn(inner);
        look.clipTouches();
        look.front.addEventListener(gesture.listener);
        EventListenerMouse wheel = new EventListenerMouse();
        wheel.setOnMouseScroll(this::wheelTurned);
        addEventListener(wheel);
    }

    /** Creates one that scrolls whichever way the content is larger. */
    public ScrollView(Size viewSize, Size innerSize) {
        this();
        initWithSizes(viewSize, innerSize);
    }

    /** Sets the size of the window and of the content, and scrolls whichever way the content is larger. */
    @Create
    public final void initWithSizes(Size viewSize, Size innerSize) {
        setContentSize(viewSize);
        setInnerContainerSize(innerSize);
        setDirection(Direction.BOTH);
    }

    /** Returns the node that moves, and that is the parent of the children. */
    public final Node getInnerContainer() {
        place();
        return inner;
    }

    /** Returns the size of the content, which is at least that of the window. */
    public final Size getInnerContainerSize() {
        return getInnerContainer().getContentSize();
    }

    /** Sets the size of the content. The distance scrolled from the top left stays, as far as it can. */
    public final void setInnerContainerSize(Size size) {
        if (!Float.isFinite(size.width() + size.height())) {
            throw new IllegalArgumentException("The content of " + this + " needs a finite size, unlike " + size + ".");
        }
        wantedSize = size;
        place();
    }

    /** Returns where the content's bottom left is in the window. */
    public final Vec2 getInnerContainerPosition() {
        return getInnerContainer().getPosition();
    }

    /** Puts the content's bottom left at a point of the window, as far as it can go. */
    public final void setInnerContainerPosition(Vec2 position) {
        place();
        across.goTo(-position.x(), 0);
        down.goTo(position.y() + down.range(), 0);
        place();
    }

    /** Returns the ways in which the player can scroll. */
    public final Direction getDirection() {
        return direction;
    }

    /** Sets the ways in which the player can scroll. */
    public final void setDirection(Direction direction) {
        this.direction = direction;
        across.enabled = direction == Direction.HORIZONTAL || direction == Direction.BOTH;
        down.enabled = direction == Direction.VERTICAL || direction == Direction.BOTH;
        requestLayout();
    }

    /** Returns whether the content can be pulled past its ends. */
    public final boolean isBounceEnabled() {
        return down.bouncing;
    }

    /** With true, the content can be pulled or flung past its ends, and springs back. It starts as false. */
    public final void setBounceEnabled(boolean enabled) {
        across.bouncing = enabled;
        down.bouncing = enabled;
    }

    /** Returns whether the content glides on after a flick. */
    public final boolean isInertiaScrollEnabled() {
        return inertia;
    }

    /** With false, the content stops where the finger lets go. */
    public final void setInertiaScrollEnabled(boolean enabled) {
        inertia = enabled;
    }

    /** Returns whether it shows scroll bars. */
    public final boolean isScrollBarEnabled() {
        return frame.barsEnabled;
    }

    /** With false, it shows no scroll bars. */
    public final void setScrollBarEnabled(boolean enabled) {
        frame.barsEnabled = enabled;
        requestLayout();
    }

    /** Sets the colour of the scroll bars. */
    public final void setScrollBarColor(Color3B color) {
        frame.setBarColor(color);
    }

    /** Shows the scroll bars with an image, or a {@code #name}, that stretches in its middle third. */
    public final void setScrollBarImage(String image) {
        frame.setBarImage(Frames.named(this, image));
        requestLayout();
    }

    /** Shows a rounded box of a colour behind the content. At first there is nothing. */
    public final void setBackGroundColor(Color3B color) {
        frame.setBackground(color);
        requestLayout();
    }

    /** Shows an image, or a {@code #name}, behind the content, as a {@link Scale9Sprite} would. */
    public final void setBackGroundImage(String image, Rect capInsets) {
        frame.setBackground(Frames.named(this, image), capInsets);
        requestLayout();
    }

    /** Sets who is told whenever the content has scrolled. */
    public final void setOnScroll(@Nullable Runnable callback) {
        onScroll = callback;
    }

    /** Returns how far it has scrolled, from 0 at the top to 100 at the bottom. */
    public final float getScrolledPercentVertical() {
        return percentOf(down);
    }

    /** Returns how far it has scrolled, from 0 at the left to 100 at the right. */
    public final float getScrolledPercentHorizontal() {
        return percentOf(across);
    }

    /** Glides, in so many seconds, to a place from 0 at the top to 100 at the bottom. */
    public final void scrollToPercentVertical(float percent, float seconds) {
        scroll(down, percent, seconds);
    }

    /** Glides, in so many seconds, to a place from 0 at the left to 100 at the right. */
    public final void scrollToPercentHorizontal(float percent, float seconds) {
        scroll(across, percent, seconds);
    }

    /** Goes at once to a place from 0 at the top to 100 at the bottom. */
    public final void jumpToPercentVertical(float percent) {
        scroll(down, percent, 0);
    }

    /** Goes at once to a place from 0 at the left to 100 at the right. */
    public final void jumpToPercentHorizontal(float percent) {
        scroll(across, percent, 0);
    }

    /** Goes at once to the top. */
    public final void jumpToTop() {
        scroll(down, 0, 0);
    }

    /** Goes at once to the bottom. */
    public final void jumpToBottom() {
        scroll(down, 100, 0);
    }

    /** Goes at once to the left end. */
    public final void jumpToLeft() {
        scroll(across, 0, 0);
    }

    /** Goes at once to the right end. */
    public final void jumpToRight() {
        scroll(across, 100, 0);
    }

    /** Scrolls at once, and as little as it must, to show a node of its content. */
    public final void scrollIntoView(Node node) {
        place();
        Rect box = new Rect(
                0, 0, node.getContentSize().width(), node.getContentSize().height());
        for (Node above = node; !inner.equals(above); above = above.getParent()) {
            if (above == null) {
                throw new IllegalArgumentException("Cannot scroll to " + node + ": it is not in " + this + ".");
            }
            box = above.getNodeToParentTransform().apply(box);
        }
        float top = inner.getContentSize().height();
        across.reveal(box.x() - MARGIN, box.getMaxX() + MARGIN);
        down.reveal(top - box.getMaxY() - MARGIN, top - box.y() + MARGIN);
        place();
    }

    @Override
    protected final void onTouch(Touch touch) {}

    @Override
    protected final boolean onKeyDown(Key key) {
        float pages = switch (key) {
            case PAGE_UP -> -0.9f;
            case PAGE_DOWN -> 0.9f;
            case HOME -> Float.NEGATIVE_INFINITY;
            case END -> Float.POSITIVE_INFINITY;
            default -> 0;
        };
        Size size = getContentSize();
        return down.scrolls() ? nudge(0, pages * size.height()) : nudge(pages * size.width(), 0);
    }

    @Override
    protected final boolean onNavigate(dev.copra.ui.Direction way) {
        return nudge(way.x * LINE, -way.y * LINE);
    }

    @Override
    protected final void onLayout() {
        place();
        frame.layOut();
    }

    @Override
    final boolean keepsDrag(int touch, boolean horizontal) {
        return gesture.wants(touch, horizontal);
    }

    /** Keys stop at it only if they cannot scroll it by moving among the widgets in it. */
    @Override
    final boolean isFocusStop() {
        return super.isFocusStop()
                && (across.scrolls() || down.scrolls())
                && ui.focus.widgets.stream()
                        .noneMatch(other -> !equals(other) && other.isWithin(this) && other.isFocusStop());
    }

    @Override
    final void reveal(Node descendant) {
        scrollIntoView(descendant);
    }

    @OnUpdate
    @Hidden
    final void copraScrollViewUpdated(float dt) {
        if (gesture.isHolding()) {
            across.sample(dt);
            down.sample(dt);
        } else if (across.isMoving() || down.isMoving()) {
            across.coast(dt);
            down.coast(dt);
            place();
        }
    }

    @OnExit
    @Hidden
    final void copraScrollViewExited() {
        gesture.end(false);
    }

    /** Puts the content and the bars where the sizes and the distances scrolled say. */
    final void place() {
        Size size = getContentSize();
        across.measure(size.width(), wantedSize.width());
        down.measure(size.height(), wantedSize.height());
        float width = Math.max(size.width(), wantedSize.width());
        float height = Math.max(size.height(), wantedSize.height());
        if (width != inner.getContentSize().width()
                || height != inner.getContentSize().height()) {
            inner.setContentSize(width, height);
            requestLayout();
        }
        inner.setPosition(0 - across.offset, down.offset - down.range());
        frame.placeBars();
        if (across.offset != placedAcross || down.offset != placedDown) {
            placedAcross = across.offset;
            placedDown = down.offset;
            // What was under the mouse has moved away.
            if (ui.focus.hovered != null && ui.focus.hovered.isWithin(inner)) {
                ui.focus.hovered = null;
            }
            if (onScroll != null) {
                onScroll.run();
            }
        }
    }

    private float percentOf(ScrollAxis axis) {
        place();
        return axis.range() == 0 ? 0 : 100 * axis.offset / axis.range();
    }

    private void scroll(ScrollAxis axis, float percent, float seconds) {
        place();
        axis.goTo(percent / 100 * axis.range(), seconds);
        place();
    }

    private boolean nudge(float right, float downwards) {
        boolean movedAcross = across.nudge(right);
        boolean movedDown = down.nudge(downwards);
        place();
        return movedAcross || movedDown;
    }

    private void wheelTurned(EventMouse event) {
        if (isTouchEnabled() && hitTest(event.getLocation()) && isReachable()) {
            place();
            // Most mice have one wheel, which then serves a view that scrolls only sideways.
            float sideways = event.getScrollX() - (down.scrolls() ? 0 : event.getScrollY());
            if (nudge(sideways * LINE, -event.getScrollY() * LINE)) {
                event.stopPropagation();
            }
        }
    }
}
