package dev.copra.android.internal.input;

import android.util.SparseArray;
import android.view.InputDevice;
import android.view.MotionEvent;
import dev.copra.math.Vec2;
import dev.copra.platform.MouseButton;

/** Fingers, pens and the mouse. */
public final class Pointers {
    private final InputQueue queue;
    private final SparseArray<Vec2> places = new SparseArray<>();

    public Pointers(InputQueue queue) {
        this.queue = queue;
    }

    public boolean touch(MotionEvent event) {
        if (event.getToolType(0) == MotionEvent.TOOL_TYPE_MOUSE && mouse(event)) {
            return true;
        }
        int action = event.getActionMasked();
        boolean concernsAll = action == MotionEvent.ACTION_MOVE || action == MotionEvent.ACTION_CANCEL;
        // The flag marks a palm that was first taken for a finger.
        boolean cancelled = (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0;
        for (int index = 0; index < event.getPointerCount(); index++) {
            if (concernsAll || index == event.getActionIndex()) {
                int pointer = event.getPointerId(index);
                report(cancelled ? MotionEvent.ACTION_CANCEL : action, pointer, event.getX(index), event.getY(index));
            }
        }
        return true;
    }

    /** Takes any event of a mouse, and returns false for another's. */
    public boolean mouse(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_MOUSE)) {
            return false;
        }
        float x = event.getX();
        float y = event.getY();
        int action = event.getActionMasked();
        // A tap on a touchpad has no button.
        boolean tapping =
                event.getButtonState() == 0 && (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_MOVE);
        int buttons = tapping ? MotionEvent.BUTTON_PRIMARY : event.getButtonState();
        float right = event.getAxisValue(MotionEvent.AXIS_HSCROLL);
        float away = event.getAxisValue(MotionEvent.AXIS_VSCROLL);
        queue.post(input -> {
            input.mouseMoved(x, y);
            input.mouseButton(MouseButton.LEFT, (buttons & MotionEvent.BUTTON_PRIMARY) != 0);
            input.mouseButton(MouseButton.RIGHT, (buttons & MotionEvent.BUTTON_SECONDARY) != 0);
            input.mouseButton(MouseButton.MIDDLE, (buttons & MotionEvent.BUTTON_TERTIARY) != 0);
            if (action == MotionEvent.ACTION_SCROLL) {
                input.mouseScrolled(right, away);
            }
        });
        return true;
    }

    private void report(int action, int pointer, float x, float y) {
        Vec2 place = new Vec2(x, y);
        // When one finger moves, Android reports them all.
        if (action == MotionEvent.ACTION_MOVE && place.equals(places.get(pointer))) {
            return;
        }
        places.put(pointer, place);
        switch (action) {
            case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN ->
                queue.post(input -> input.touchBegan(pointer, x, y));
            case MotionEvent.ACTION_MOVE -> queue.post(input -> input.touchMoved(pointer, x, y));
            case MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP ->
                queue.post(input -> input.touchEnded(pointer, x, y));
            case MotionEvent.ACTION_CANCEL -> queue.post(input -> input.touchCancelled(pointer));
            default -> {}
        }
    }
}
