package dev.copra.event;

import dev.copra.annotations.Scriptable;

/**
 * What the accelerometer feels, in multiples of the earth's gravity and along the screen as the player sees it. At rest
 * it points down: (0, -1, 0) for a phone held upright, and (0, 0, -1) for one that lies on its back.
 *
 * @param x towards the right of the screen
 * @param y towards its top
 * @param z out of it, towards the player
 */
@Scriptable(value = "cc", properties = false)
public record Acceleration(float x, float y, float z) {
    /** The reading where there is none. */
    public static final Acceleration NONE = new Acceleration(0, 0, 0);
}
