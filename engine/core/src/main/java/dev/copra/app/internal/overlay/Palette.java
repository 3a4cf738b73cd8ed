package dev.copra.app.internal.overlay;

import dev.copra.math.Color4B;

/** The overlay's colours. */
final class Palette {
    static final Color4B BACKING = new Color4B(14, 17, 24, 228);
    static final Color4B WELL = new Color4B(255, 255, 255, 22);
    static final Color4B TEXT = new Color4B(232, 236, 244, 255);
    static final Color4B DIM = new Color4B(140, 148, 166, 255);
    static final Color4B ON = new Color4B(46, 104, 196, 255);
    static final Color4B FRAME = new Color4B(84, 96, 124, 255);
    static final Color4B LATE = new Color4B(232, 84, 84, 255);
    static final Color4B WORK = new Color4B(96, 214, 140, 255);
    static final Color4B BOUNDS = new Color4B(255, 64, 220, 220);
    static final Color4B CHOSEN = new Color4B(255, 196, 64, 255);
    static final Color4B CHOSEN_FILL = new Color4B(255, 196, 64, 56);

    private Palette() {}
}
