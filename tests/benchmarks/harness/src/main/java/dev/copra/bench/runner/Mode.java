package dev.copra.bench.runner;

import java.util.Locale;
import java.util.Map;

/** What is measured. */
enum Mode {
    /** Mesa's driver with no rasteriser behind it, which leaves the engine's own cost. */
    CPU(Map.of("GALLIUM_NOOP", "1", "GALLIUM_THREAD", "0", "LIBGL_ALWAYS_SOFTWARE", "1")),
    /** Everything, on whatever GL the display has. */
    FRAME(Map.of()),
    /** Bytes of live heap for each sprite. */
    HEAP(CPU.environment),
    /** Megabytes of the process in memory, without the rasteriser's copies of what a graphics card would hold. */
    RESIDENT(CPU.environment),
    /** Milliseconds from starting the process until its first frame is shown. */
    START(Map.of());

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable
    final Map<String, String> environment;

    Mode(Map<String, String> environment) {
        this.environment = environment;
    }

    boolean timesFrames() {
        return this == CPU || this == FRAME;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
