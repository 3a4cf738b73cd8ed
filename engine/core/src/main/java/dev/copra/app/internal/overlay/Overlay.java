package dev.copra.app.internal.overlay;

import dev.copra.annotations.Key;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens and closes the {@link Panel}, and decides which input is the panel's. Closed, it holds nothing. */
public final class Overlay {
    private final Watched game;

    // The overlay keeps the release of what it took the press of, and leaves the game those of its own presses.
    private final Set<Key> keys = EnumSet.noneOf(Key.class);
    private final Set<Integer> pointers = new HashSet<>();

    private Key key = Key.F12;
    private boolean enabled = true;
    private @Nullable Panel panel;
    private @Nullable Gl gl;

    /** Whether the last picture has the panel in it. */
    private boolean onScreen;

    public Overlay(Watched game) {
        this.game = game;
    }

    public Key key() {
        return key;
    }

    public void setKey(Key key) {
        this.key = key;
    }

    public boolean isEnabled() {
        return enabled;
    }

    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
        setOpen(isOpen());
    }

    public boolean isOpen() {
        return panel != null;
    }

    public void setOpen(boolean open) {
        if (open && enabled && panel == null) {
            panel = new Panel(game);
        } else if (!(open && enabled) && panel != null) {
            panel.close();
            panel = null;
        }
    }

    /** Returns whether the picture has to be drawn, even for a game that stands still. */
    public boolean wantsFrames() {
        return panel != null || onScreen;
    }

    public boolean isPaused() {
        return panel != null && panel.isOn(Control.PAUSE);
    }

    /** Returns whether a single step has been asked for, and counts it as played. */
    public boolean takeStep() {
        return panel != null && panel.takeStep();
    }

    /** Takes the game's new context, in which the panel makes what it needs when it next draws. */
    public void setGl(Gl gl) {
        this.gl = gl;
        if (panel != null) {
            panel.loseContext();
        }
    }

    /** Adds a frame to the graph: the time since the one before, and the time that the game spent on it. */
    public void measure(long nanos, long workNanos) {
        if (panel != null) {
            panel.measure(nanos, workNanos);
        }
    }

    /** Draws over the game's picture. */
    public void draw(Reading reading) {
        onScreen = panel != null;
        if (panel != null && gl != null) {
            panel.draw(reading, gl);
        }
    }

    /** Draws over the game's picture and reads both back, or returns null if there is nothing to add to it. */
    public @Nullable Image capture(Reading reading) {
        return panel != null && gl != null ? panel.capture(reading, gl) : null;
    }

    public boolean takesKey(Key pressed, boolean down) {
        if (!down) {
            return keys.remove(pressed);
        }
        if (keys.contains(pressed)) {
            return true;
        }
        if (enabled && pressed == key) {
            setOpen(!isOpen());
        } else if (panel == null || !panel.press(pressed)) {
            return false;
        }
        return keys.add(pressed);
    }

    public boolean holds(Key held) {
        return keys.contains(held);
    }

    /** Offers a press of a finger or a button, in the game's frame units from the top left. */
    public boolean takesPress(int pointer, float x, float y) {
        if (panel != null && panel.press(x, y)) {
            pointers.add(pointer);
            return true;
        }
        return false;
    }

    public boolean takesDrag(int pointer, float x, float y) {
        boolean taken = pointers.contains(pointer);
        if (taken && panel != null) {
            panel.drag(x, y);
        }
        return taken;
    }

    public boolean takesRelease(int pointer) {
        return pointers.remove(pointer);
    }

    public boolean takesScroll(float x, float notches) {
        return panel != null && panel.scroll(x, notches);
    }

    /** Forgets what is held, whose release may never come. */
    public void releaseAll() {
        keys.clear();
        pointers.clear();
    }
}
