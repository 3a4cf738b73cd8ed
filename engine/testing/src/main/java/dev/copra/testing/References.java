package dev.copra.testing;

import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.platform.Image;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Compares screenshots with what they should be, and leaves pictures behind when they differ. */
final class References {
    private static final String UPDATE = "copra.updateScreenshots";
    private static final String OUTPUT = "copra.screenshotFailures";
    private static final StbCodec CODEC = new StbCodec();

    private final boolean update;
    private final Path output;

    References(Function<String, @Nullable String> properties) {
        String flag = properties.apply(UPDATE);
        update = "".equals(flag) || Boolean.parseBoolean(flag);
        String folder = properties.apply(OUTPUT);
        String buildFolder = Files.isDirectory(Path.of("target")) ? "target" : "build";
        output = (folder != null ? Path.of(folder) : Path.of(buildFolder, "screenshot-failures")).toAbsolutePath();
    }

    static void write(Image image, Path file) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file, CODEC.encodePng(image));
        } catch (IOException e) {
            throw new UncheckedIOException("The screenshot cannot be written to " + file + ": " + e, e);
        }
    }

    void check(Image actual, Path reference, int tolerance, int strayPixels) {
        checkLimits(tolerance, strayPixels);
        Mismatch mismatch = compare(actual, reference, tolerance, strayPixels);
        if (mismatch != null && update) {
            write(actual, reference);
        } else if (mismatch != null) {
            String name = String.valueOf(reference.getFileName()).replaceFirst("(?i)\\.png$", "");
            throw new AssertionFailedError("The screenshot does not match " + reference.toAbsolutePath() + ": "
                    + report(mismatch, actual, name) + "\nIf the actual picture is right, accept it by running the"
                    + " test with -D" + UPDATE + "=true.");
        }
    }

    void check(Image actual, Image expected, int tolerance) {
        checkLimits(tolerance, 0);
        Mismatch mismatch = compare(actual, expected, tolerance, 0);
        if (mismatch != null) {
            throw new AssertionFailedError("The screenshots do not match: " + report(mismatch, actual, "screenshot")
                    + leave(expected, "screenshot", "expected"));
        }
    }

    private static @Nullable Mismatch compare(Image actual, Path reference, int tolerance, int strayPixels) {
        if (!Files.exists(reference)) {
            return new Mismatch("there is no such file", null);
        }
        try {
            return compare(actual, CODEC.decode(Files.readAllBytes(reference)), tolerance, strayPixels);
        } catch (IOException e) {
            return new Mismatch("that file cannot be read: " + e.getMessage(), null);
        }
    }

    private static @Nullable Mismatch compare(Image actual, Image expected, int tolerance, int strayPixels) {
        if (!sizeOf(actual).equals(sizeOf(expected))) {
            return new Mismatch("it is " + sizeOf(actual) + " pixels, not " + sizeOf(expected), null);
        }
        Difference difference = Difference.between(actual, expected, tolerance);
        return difference.pixels() <= strayPixels ? null : new Mismatch(difference.summary(), difference.picture());
    }

    private String report(Mismatch mismatch, Image actual, String name) {
        Image picture = mismatch.picture();
        return mismatch.reason() + "." + leave(actual, name, "actual")
                + (picture == null ? "" : leave(picture, name, "difference"));
    }

    /** Names the file for its content too, so that tests with references of one name keep their own pictures. */
    private String leave(Image image, String name, String role) {
        CRC32 content = new CRC32();
        content.update(image.getData());
        Path file = output.resolve(name + "-" + role + "-" + Long.toHexString(content.getValue()) + ".png");
        write(image, file);
        return "\n  " + role + ": " + file;
    }

    private static String sizeOf(Image image) {
        return image.getWidth() + "x" + image.getHeight();
    }

    private static void checkLimits(int tolerance, int strayPixels) {
        if (tolerance < 0 || tolerance > 254 || strayPixels < 0) {
            throw new IllegalArgumentException("Give a tolerance from 0 to 254 and 0 or more stray pixels, not "
                    + tolerance + " and " + strayPixels + ".");
        }
    }

    private record Mismatch(String reason, @Nullable Image picture) {}
}
