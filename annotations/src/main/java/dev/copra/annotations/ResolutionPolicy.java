package dev.copra.annotations;

/** How a game's design size is fitted to a frame of another size or shape. */
public enum ResolutionPolicy {
    /** Stretches the design over the frame, distorting it. */
    EXACT_FIT,
    /** Fills the frame without distortion, cropping two sides. */
    NO_BORDER,
    /** Shows the whole design without distortion, between black bars. */
    SHOW_ALL,
    /** Keeps the design's height, and changes its width to match the frame. */
    FIXED_HEIGHT,
    /** Keeps the design's width, and changes its height to match the frame. */
    FIXED_WIDTH
}
