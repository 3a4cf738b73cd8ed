package dev.copra.bench.limits;

import java.io.IOException;

/** Prints a line for each measurement. The runner gives it a display, and Mesa without the rasteriser. */
public final class Limits {
    private Limits() {}

    public static void main(String[] args) throws IOException {
        // First, while the JVM has compiled nothing else.
        IdleGame.measure();
        Operations.measure();
        Compilation.measure();
    }
}
