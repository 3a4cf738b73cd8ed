package dev.copra.platform.internal;

import dev.copra.platform.Image;

/**
 * A game, as the host that drives it sees it. Every method runs game code on the calling thread and lets its
 * exceptions pass, so none may be called from inside a native callback.
 */
public interface HostedGame {
    /** Makes this the calling thread's game, and that thread the game's. A new game starts out so. */
    void makeCurrent();

    /** Runs the delegate's launch, and returns whether the game wants to go on. Needs no GL. */
    boolean launch();

    /**
     * Hands over a new, current GL context: the first, or one that replaces a lost one. Until then frames run without
     * drawing. The engine draws to whichever framebuffer is bound.
     */
    void setGl(Gl gl);

    /** Reports that the context is out of reach for good, so that the shutdown makes no GL call. */
    void forgetGl();

    /** Copies what render textures hold to main memory, so that it outlasts a context that may soon be lost. */
    void keepPaintings();

    /** Reports how far notches and system bars reach into the frame from each side, in frame units. */
    void setSafeInsets(int left, int top, int right, int bottom);

    /** Reports the frame's size in frame units and in pixels. A size with a zero in it is ignored. */
    void resize(int width, int height, int pixelsWide, int pixelsHigh);

    /** Runs {@code Director.mainLoop()}, and returns whether there is a new picture to show. */
    boolean frame();

    /** Draws the scene as it is, without letting time pass: for a window that was exposed or resized. */
    void redraw();

    /** Draws the scene as it is and reads the pixels back, opaque. Needs GL. */
    Image capture();

    /** Runs what other threads have posted. {@link #frame()} does so too; this is for when no frames run. */
    void runPosted();

    /** Returns whether frames are wanted: false in the background and while animation is stopped. */
    boolean isAnimating();

    /** Returns the time from one frame to the next, which any call into the game may change. */
    long frameIntervalNanos();

    /** Returns whether the game has asked to end, so that the host should leave its loop. */
    boolean hasEnded();

    /** Reports that the game was minimised or left. Repeats are ignored. */
    void enterBackground();

    /** Reports that the game is back. Ignored unless it is in the background. */
    void enterForeground();

    InputSink input();

    /**
     * Exits the scenes, runs the shutdown hooks, saves preferences and frees what the game holds. Every step runs even
     * if an earlier one throws; the first exception is then rethrown. Repeats are ignored.
     */
    void shutdown();
}
