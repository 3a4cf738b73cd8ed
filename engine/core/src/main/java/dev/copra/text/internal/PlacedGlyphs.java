package dev.copra.text.internal;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Glyphs with their pen positions, in units from the top left, the baseline measured downwards. Reused. */
final class PlacedGlyphs {
    int count;
    int[] numbers = new int[0];
    float[] x = new float[0];
    float[] baselines = new float[0];
    private @Nullable Font[] fonts = new Font[0];

    Font font(int index) {
        return requireNonNull(fonts[index]);
    }

    void add(Font font, int number, float x, float baseline) {
        if (count == numbers.length) {
            int capacity = count * 2 + 8;
            numbers = Arrays.copyOf(numbers, capacity);
            this.x = Arrays.copyOf(this.x, capacity);
            baselines = Arrays.copyOf(baselines, capacity);
            fonts = Arrays.copyOf(fonts, capacity);
        }
        // Storing a reference costs the collector more than comparing it.
        if (!font.equals(fonts[count])) {
            fonts[count] = font;
        }
        numbers[count] = number;
        this.x[count] = x;
        baselines[count++] = baseline;
    }
}
