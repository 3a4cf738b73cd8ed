package dev.copra.testing;

import dev.copra.platform.MouseButton;
import dev.copra.testing.internal.GameDriver;

/** The mouse of a {@link TestGame}. */
public final class Mouse {
    private final GameDriver driver;

    Mouse(GameDriver driver) {
        this.driver = driver;
    }

    /** Moves the pointer to a point of the design, which may lie outside it. */
    public Mouse moveTo(float x, float y) {
        FrameMapping.send(driver, x, y, (input, at) -> input.mouseMoved(at.x(), at.y()));
        return this;
    }

    /** Presses a button where the pointer is, and holds it. */
    public Mouse press(MouseButton button) {
        driver.send(input -> input.mouseButton(button, true));
        return this;
    }

    /** Lets go of a button. */
    public Mouse release(MouseButton button) {
        driver.send(input -> input.mouseButton(button, false));
        return this;
    }

    /** Presses a button and lets go, with no frame in between. */
    public Mouse click(MouseButton button) {
        return press(button).release(button);
    }

    /** Turns the wheel by notches, positive to the right and away from the player. */
    public Mouse scroll(float x, float y) {
        driver.send(input -> input.mouseScrolled(x, y));
        return this;
    }
}
