package dev.copra.player.internal;

import dev.copra.platform.Image;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** A width and a height, written {@code 1280x720}. */
record Dimensions(int width, int height) {
    private static final Pattern TEXT = Pattern.compile("([0-9]{1,5})[xX]([0-9]{1,5})");

    @Override
    public String toString() {
        return width + "x" + height;
    }

    static final class Converter implements CommandLine.ITypeConverter<Dimensions> {
        @Override
        public Dimensions convert(String text) {
            Matcher match = TEXT.matcher(text);
            if (match.matches()) {
                int width = Integer.parseInt(match.group(1));
                int height = Integer.parseInt(match.group(2));
                if (Math.min(width, height) >= 1 && Math.max(width, height) <= Image.MAX_SIDE) {
                    return new Dimensions(width, height);
                }
            }
            throw new CommandLine.TypeConversionException(
                    "give a width and a height from 1 to " + Image.MAX_SIDE + ", like 1280x720");
        }
    }
}
