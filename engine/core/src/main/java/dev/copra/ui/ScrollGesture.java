package dev.copra.ui;

import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.EventTouch;
import dev.copra.event.Touch;
import dev.copra.math.Size;
import dev.copra.math.Vec2;

/** Watches touches from in front of a scroll view's children, and takes one over from them once it is a drag. */
final class ScrollGesture {
    /** How far a press may stray, in the design's points, and still be a press. */
    private static final float SLOP = 8;

    /** Above this speed, in points a second, a touch only stops the content. */
    private static final float RUSHING = 120;

    /** How near to the edge a touch catches the scroll bar. */
    private static final float BAR_REACH = 14;

    private enum State {
        IDLE,
        UNDECIDED,
        DECLINED,
        CONTENT,
        THUMB_ACROSS,
        THUMB_DOWN
    }

    final EventListenerTouchOneByOne listener = new EventListenerTouchOneByOne();

    private final ScrollView view;
    private final ScrollAxis across;
    private final ScrollAxis down;
    private State state = State.IDLE;
    private int touchId;

    ScrollGesture(ScrollView view, ScrollAxis across, ScrollAxis down) {
        this.view = view;
        this.across = across;
        this.down = down;
        listener.setOnTouchBegan((touch, event) -> begin(touch));
        listener.setOnTouchMoved(this::move);
        listener.setOnTouchEnded((touch, event) -> end(view.isInertiaScrollEnabled()));
        listener.setOnTouchCancelled((touch, event) -> end(false));
    }

    boolean isHolding() {
        return state != State.IDLE && state != State.DECLINED;
    }

    boolean wants(int touch, boolean horizontal) {
        return isHolding() && touch == touchId && (state != State.UNDECIDED || (horizontal ? across : down).scrolls());
    }

    void end(boolean flung) {
        if (!flung || state != State.CONTENT) {
            across.halt();
            down.halt();
        }
        state = State.IDLE;
    }

    private boolean begin(Touch touch) {
        if (state != State.IDLE
                || !view.isTouchEnabled()
                || !view.hitTest(touch.getLocation())
                || !view.isReachable()) {
            return false;
        }
        view.place();
        touchId = touch.getId();
        Vec2 point = view.convertTouchToNodeSpace(touch);
        Size size = view.getContentSize();
        if (point.x() > size.width() - BAR_REACH && isOnThumb(down, size.height() - point.y())) {
            state = State.THUMB_DOWN;
        } else if (point.y() < BAR_REACH && isOnThumb(across, point.x())) {
            state = State.THUMB_ACROSS;
        } else {
            state = Math.hypot(across.speed, down.speed) > RUSHING ? State.CONTENT : State.UNDECIDED;
        }
        listener.setSwallowTouches(state != State.UNDECIDED);
        across.halt();
        down.halt();
        return true;
    }

    private boolean isOnThumb(ScrollAxis axis, float at) {
        float along = at - axis.thumbStart();
        return view.isScrollBarEnabled() && axis.scrolls() && along >= 0 && along <= axis.thumbLength();
    }

    private void move(Touch touch, EventTouch event) {
        Vec2 from = touch.getPreviousLocation();
        if (state == State.UNDECIDED && touch.getLocation().distance(touch.getStartLocation()) > SLOP) {
            from = touch.getStartLocation();
            Vec2 way = view.convertTouchToNodeSpace(touch).subtract(view.convertToNodeSpace(from));
            state = isForView(Math.abs(way.x()) > Math.abs(way.y())) ? State.CONTENT : State.DECLINED;
        }
        if (state == State.UNDECIDED || !isHolding() || !view.isReachable()) {
            return;
        }
        event.takeOver();
        Vec2 moved = view.convertTouchToNodeSpace(touch).subtract(view.convertToNodeSpace(from));
        if (state == State.THUMB_ACROSS) {
            across.dragThumb(moved.x());
        } else if (state == State.THUMB_DOWN) {
            down.dragThumb(-moved.y());
        } else {
            across.drag(-moved.x());
            down.drag(moved.y());
        }
        view.place();
    }

    /** A slider or a scroll view inside comes first, if the drag goes its way. */
    private boolean isForView(boolean horizontal) {
        for (Widget inner : view.ui.focus.widgets) {
            if (!inner.equals(view) && inner.keepsDrag(touchId, horizontal) && inner.isWithin(view)) {
                return false;
            }
        }
        for (Widget outer = view.outer(); outer != null; outer = outer.outer()) {
            if (outer.keepsDrag(touchId, horizontal) && !wants(touchId, horizontal)) {
                return false;
            }
        }
        return across.scrolls() || down.scrolls();
    }
}
