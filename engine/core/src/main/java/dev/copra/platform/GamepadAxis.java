package dev.copra.platform;

/** An axis of a gamepad. Sticks go from -1 to 1, positive right and up; triggers from 0 to 1. */
public enum GamepadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
