package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.awaitility.core.ConditionTimeoutException;

/** A game's window, as a person handles and sees it. Positions are in pixels from its top left. */
final class XWindow {
    private static final Pattern BOUNDS = Pattern.compile(
            "(?s)Absolute upper-left X: +(-?\\d+).*Absolute upper-left Y: +(-?\\d+).*Width: (\\d+).*Height: (\\d+)");

    private final Desktop desktop;
    private final String id;
    private Rectangle bounds;

    XWindow(Desktop desktop, String id) {
        this.desktop = desktop;
        this.id = id;
    }

    /** Returns where the window's content was on the screen when it was last activated or resized. */
    Rectangle bounds() {
        return bounds;
    }

    /** Brings the window to the front, also from an icon, and gives it the keyboard. */
    void activate() {
        desktop.xdotool("windowactivate " + id);
        Patience.await("the focus")
                .until(() -> desktop.xdotool("getwindowfocus").equals(id));
        bounds = measure();
    }

    void iconify() {
        desktop.xdotool("windowminimize " + id);
        Patience.await("the window to go")
                .until(() -> desktop.run("xwininfo", "-id", id).contains("IsUnMapped"));
    }

    /** Resizes the window, near the screen's top left so that all of it shows. */
    void resize(int width, int height) {
        desktop.xdotool("windowmove " + id + " 10 10 windowsize " + id + " " + width + " " + height);
        bounds = Patience.await("a size of " + width + "x" + height)
                .until(this::measure, now -> now.width == width && now.height == height);
    }

    void awaitBounds(Rectangle expected) {
        bounds = Patience.await("the bounds " + expected).until(this::measure, expected::equals);
    }

    /** Asks the window manager to close the window, as its close button does. */
    void close() {
        // Not by Alt-F4: the manager lets go of its shortcuts for a moment when a new keyboard first types.
        desktop.run("wmctrl", "-i", "-c", id);
    }

    void click(int x, int y) {
        desktop.xdotool("mousemove " + (bounds.x + x) + " " + (bounds.y + y) + " click 1");
    }

    void type(String key) {
        desktop.xdotool("key " + key);
    }

    /** Holds a key down while something else goes on. */
    void holding(String key, Runnable meanwhile) {
        desktop.xdotool("keydown " + key);
        try {
            meanwhile.run();
        } finally {
            desktop.xdotool("keyup " + key);
        }
    }

    /** Watches the screen until it shows something. That picture, or the last, is left in target/screenshots. */
    Picture awaitPicture(String what, Predicate<Picture> shows) {
        Path file = Path.of("target", "screenshots", what.replace(' ', '-') + ".png");
        try {
            Picture picture = Patience.await(what).until(() -> desktop.capture(bounds), shows);
            picture.save(file);
            return picture;
        } catch (ConditionTimeoutException e) {
            desktop.capture(bounds).save(file);
            throw new AssertionError("The window never showed " + what + ": see " + file.toAbsolutePath(), e);
        }
    }

    private Rectangle measure() {
        String info = desktop.run("xwininfo", "-id", id);
        Matcher found = BOUNDS.matcher(info);
        assertThat(found.find()).as("the window's bounds in '%s'", info).isTrue();
        int[] numbers = IntStream.rangeClosed(1, 4)
                .map(group -> Integer.parseInt(found.group(group)))
                .toArray();
        return new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
