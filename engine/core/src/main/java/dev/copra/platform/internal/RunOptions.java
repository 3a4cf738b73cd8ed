package dev.copra.platform.internal;

import dev.copra.platform.Image;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code -Dcopra.*} flags that every launcher takes.
 *
 * @param headless whether to draw off screen
 * @param frames how many frames to play, unpaced and at a fixed step, or 0 to play until the game ends
 * @param screenshot where the last frame is written as a PNG
 * @param width the frame's width, or 0 to leave it to the game
 * @param height the frame's height, or 0 to leave it to the game
 * @param data the folder for saves, in place of the user's own
 * @param scratchSaves whether saves go to a temporary folder in place of the user's own, even from a window
 */
public record RunOptions(
        boolean headless,
        int frames,
        @Nullable Path screenshot,
        int width,
        int height,
        @Nullable Path data,
        boolean scratchSaves) {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,5})[xX]([0-9]{1,5})");

    /** Creates options under which a game that is off screen leaves the user's saves alone. */
    public RunOptions(
            boolean headless, int frames, @Nullable Path screenshot, int width, int height, @Nullable Path data) {
        this(headless, frames, screenshot, width, height, data, headless);
    }

    /**
     * Reads the flags, as from {@code System::getProperty}.
     *
     * @throws HostException if one has a value that makes no sense
     */
    public static RunOptions read(Function<String, @Nullable String> properties) {
        Boolean headless = truth("copra.headless", properties);
        String frames = properties.apply("copra.frames");
        if (frames != null && !frames.matches("0*[1-9][0-9]{0,8}")) {
            throw wrong("copra.frames", frames, "a whole number from 1 to 999999999");
        }
        String size = properties.apply("copra.size");
        return new RunOptions(
                headless != null && headless,
                frames == null ? 0 : Integer.parseInt(frames),
                path("copra.screenshot", properties),
                size == null ? 0 : side(size, 1),
                size == null ? 0 : side(size, 2),
                path("copra.data", properties));
    }

    private static int side(String size, int group) {
        Matcher matcher = SIZE.matcher(size);
        int side = matcher.matches() ? Integer.parseInt(matcher.group(group)) : 0;
        if (side < 1 || side > Image.MAX_SIDE) {
            throw wrong("copra.size", size, "a width and a height from 1 to " + Image.MAX_SIDE + ", like 1280x720");
        }
        return side;
    }

    /** Reads a flag that is true, false or absent. One with no value is true. */
    public static @Nullable Boolean truth(String name, Function<String, @Nullable String> properties) {
        String value = properties.apply(name);
        if (value != null && !value.matches("(?i)|true|false")) {
            throw wrong(name, value, "true or false");
        }
        return value == null ? null : !value.equalsIgnoreCase("false");
    }

    /** Reads a flag that names a file or a folder, or is absent. */
    public static @Nullable Path path(String name, Function<String, @Nullable String> properties) {
        String value = properties.apply(name);
        if (value == null) {
            return null;
        }
        if (value.isBlank()) {
            throw wrong(name, value, "a path");
        }
        try {
            return Paths.get(value).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw wrong(name, value, "a path that this system can name (" + e.getReason() + ")");
        }
    }

    private static HostException wrong(String name, String value, String wanted) {
        return new HostException("-D" + name + "=" + value + " is not understood: give " + wanted + ".");
    }
}
