package dev.copra.android.internal.input;

import android.view.KeyEvent;
import dev.copra.annotations.Key;

/** Offers the back key to the game, and leaves a game that has no use for it. */
public final class BackKey {
    private final InputQueue queue;
    private final Runnable leave;

    /** Only the game's thread uses it. */
    private boolean unwanted;

    /** Creates one that calls {@code leave} on the game's thread. */
    public BackKey(InputQueue queue, Runnable leave) {
        this.queue = queue;
        this.leave = leave;
    }

    /** Takes an event of the back key, and returns false for another's. */
    public boolean key(KeyEvent event) {
        if (event.getKeyCode() != KeyEvent.KEYCODE_BACK) {
            return false;
        }
        if (event.getAction() == KeyEvent.ACTION_UP) {
            release(event.isCanceled());
        } else if (event.getRepeatCount() == 0) {
            press();
        }
        return true;
    }

    public void hit() {
        press();
        release(false);
    }

    private void press() {
        queue.post(input -> unwanted = !input.backPressed());
    }

    private void release(boolean cancelled) {
        queue.post(input -> {
            input.key(Key.BACK, false);
            if (unwanted && !cancelled) {
                leave.run();
            }
            unwanted = false;
        });
    }
}
