package dev.copra.render;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.GameThread;
import dev.copra.platform.internal.Window;
import dev.copra.render.internal.Viewport;
import dev.copra.spi.GameSettings;

/**
 * The game's window, and how the design is fitted to it.
 *
 * <p>Nodes are laid out in <em>points</em> of the design size. The window is measured in <em>frame units</em>, each of
 * which is several <em>pixels</em> on some HiDPI screens.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class GLView {
    /** The name of the custom event that is sent once the frame, the design or the safe area has changed. */
    public static final String EVENT_WINDOW_RESIZED = "glview_window_resized";

    /** The name of the custom event that is sent when the player goes to another window. */
    public static final String EVENT_WINDOW_UNFOCUSED = "glview_window_unfocused";

    /** The name of the custom event that is sent when the player comes back from another window. */
    public static final String EVENT_WINDOW_FOCUSED = "glview_window_focused";

    private final Viewport viewport;
    private final Window window;
    private final GameThread thread;
    private boolean designChosen;
    private boolean fullScreen;

    /** For the engine. A game asks the Director for its view. */
    @Hidden
    public GLView(Viewport viewport, Window window, GameThread thread) {
        this.viewport = viewport;
        this.window = window;
        this.thread = thread;
    }

    /** Sets the size that the game is laid out for, in points, and how that is fitted to the frame. */
    public void setDesignResolutionSize(float width, float height, ResolutionPolicy policy) {
        thread.check();
        checkSides("design", width, height);
        designChosen = true;
        viewport.setDesign(new Size(width, height), policy);
    }

    /** Returns the design size, with the side that a {@code FIXED_…} policy derives. */
    public Size getDesignResolutionSize() {
        return viewport.design();
    }

    /** Returns how the design is fitted to the frame. */
    public ResolutionPolicy getResolutionPolicy() {
        return viewport.policy();
    }

    /** Resizes the window, where the host allows it. A game that chose no design size gets this one. */
    public void setFrameSize(int width, int height) {
        thread.check();
        checkSides("frame", width, height);
        if (window.setSize(width, height)) {
            float ratio = getRetinaFactor();
            viewport.setFrame(width, height, Math.round(width * ratio), Math.round(height * ratio));
        }
        if (!designChosen) {
            viewport.setDesign(new Size(width, height), viewport.policy());
        }
    }

    /** Returns the window's size in frame units. */
    public Size getFrameSize() {
        return new Size(viewport.frameWidth(), viewport.frameHeight());
    }

    /** Returns the pixels per frame unit. */
    public float getRetinaFactor() {
        return (float) viewport.pixelsWide() / viewport.frameWidth();
    }

    /** Returns the part of the design that shows, in points. */
    public Rect getVisibleRect() {
        return viewport.visible();
    }

    /** Returns the part of the design that shows clear of a phone's notch and system bars, in points. */
    public Rect getSafeAreaRect() {
        return viewport.safe();
    }

    /** Returns the size of what shows, in points. */
    public Size getVisibleSize() {
        return viewport.visible().size();
    }

    /** Returns the bottom-left corner of what shows, in points. */
    public Vec2 getVisibleOrigin() {
        return viewport.visible().origin();
    }

    /** Returns where the whole design lies in the frame, in frame units. */
    public Rect getViewPortRect() {
        Size design = viewport.design();
        return new Rect(
                viewport.left(), viewport.bottom(), design.width() * getScaleX(), design.height() * getScaleY());
    }

    /** Returns the frame units per point, across. */
    public float getScaleX() {
        return viewport.scaleX();
    }

    /** Returns the frame units per point, upwards. */
    public float getScaleY() {
        return viewport.scaleY();
    }

    /** Sets the window's title. */
    public void setViewName(String title) {
        thread.check();
        window.setTitle(title);
    }

    /** Fills the screen, or goes back to a window. */
    public void setFullScreen(boolean fullScreen) {
        thread.check();
        this.fullScreen = fullScreen;
        window.setFullScreen(fullScreen);
    }

    /** Returns whether the game has asked to fill the screen. */
    public boolean isFullScreen() {
        return fullScreen;
    }

    /** Sets whether each frame waits for the screen's refresh. */
    public void setVsync(boolean vsync) {
        thread.check();
        window.setVsync(vsync);
    }

    /** Sets whether the player may resize the window. */
    public void setResizable(boolean resizable) {
        thread.check();
        window.setResizable(resizable);
    }

    /** Shows or hides the mouse pointer over the window. */
    public void setCursorVisible(boolean visible) {
        thread.check();
        window.setCursorVisible(visible);
    }

    private static void checkSides(String what, float width, float height) {
        if (!(Math.min(width, height) >= 1 && Math.max(width, height) <= GameSettings.MAX_SIDE)) {
            throw new IllegalArgumentException("The " + what + "'s sides must be from 1 to " + GameSettings.MAX_SIDE
                    + ", not " + width + " by " + height + ".");
        }
    }
}
