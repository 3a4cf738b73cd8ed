package dev.copra.testing;

import dev.copra.testing.internal.GameDriver;

/** A finger on the screen, from {@link TestGame#touch}. Several can be down at once. */
public final class Finger {
    private final GameDriver driver;
    private final int pointer;
    private float x;
    private float y;
    private boolean down = true;

    Finger(GameDriver driver, int pointer, float x, float y) {
        this.driver = driver;
        this.pointer = pointer;
        this.x = x;
        this.y = y;
        FrameMapping.send(driver, x, y, (input, at) -> input.touchBegan(pointer, at.x(), at.y()));
    }

    /** Drags to a point of the design, in one move. */
    public Finger moveTo(float x, float y) {
        checkDown();
        FrameMapping.send(driver, x, y, (input, at) -> input.touchMoved(pointer, at.x(), at.y()));
        this.x = x;
        this.y = y;
        return this;
    }

    /** Lifts the finger where it is. */
    public void lift() {
        checkDown();
        down = false;
        FrameMapping.send(driver, x, y, (input, at) -> input.touchEnded(pointer, at.x(), at.y()));
    }

    /** Cancels the touch, as a phone does when the system takes over a gesture. */
    public void cancel() {
        checkDown();
        down = false;
        driver.send(input -> input.touchCancelled(pointer));
    }

    private void checkDown() {
        if (!down) {
            throw new IllegalStateException("This finger has left the screen. Put another down with touch(x, y).");
        }
    }
}
