package dev.copra.app.internal.overlay;

import dev.copra.annotations.Key;

/** The panel's buttons, from left to right. All but the step stay on until they are pressed again. */
enum Control {
    BOUNDS("Bounds", Key.F7),
    PICK("Pick", Key.F8),
    PAUSE("Pause", Key.F9),
    STEP("Step", Key.F10);

    final String caption;
    final Key key;

    Control(String caption, Key key) {
        this.caption = caption;
        this.key = key;
    }
}
