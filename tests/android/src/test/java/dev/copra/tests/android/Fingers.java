package dev.copra.tests.android;

import android.view.InputDevice;
import android.view.MotionEvent;
import dev.copra.tests.android.device.Phone;

/** Sends touches through an Activity's window. */
final class Fingers {
    private Fingers() {}

    /** Sends an action of the finger at an index, given the id, x and y of each finger that is down. */
    static void send(Phone phone, int action, int index, int... fingers) {
        int count = fingers.length / 3;
        MotionEvent.PointerProperties[] ids = new MotionEvent.PointerProperties[count];
        MotionEvent.PointerCoords[] places = new MotionEvent.PointerCoords[count];
        for (int i = 0; i < count; i++) {
            ids[i] = new MotionEvent.PointerProperties();
            ids[i].id = fingers[3 * i];
            ids[i].toolType = MotionEvent.TOOL_TYPE_FINGER;
            places[i] = new MotionEvent.PointerCoords();
            places[i].x = fingers[3 * i + 1];
            places[i].y = fingers[3 * i + 2];
        }
        int indexed = action | index << MotionEvent.ACTION_POINTER_INDEX_SHIFT;
        MotionEvent event = MotionEvent.obtain(
                0, 0, indexed, count, ids, places, 0, 0, 1, 1, 0, 0, InputDevice.SOURCE_TOUCHSCREEN, 0);
        phone.activity().dispatchTouchEvent(event);
        event.recycle();
        phone.settle();
    }

    static void tap(Phone phone, int x, int y) {
        send(phone, MotionEvent.ACTION_DOWN, 0, 0, x, y);
        send(phone, MotionEvent.ACTION_UP, 0, 0, x, y);
    }
}
