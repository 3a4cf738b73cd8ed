package dev.copra.bench.runner;

import java.util.Locale;
import java.util.Map;

/** How much of a frame's cost is measured. */
enum Mode {
    /** Mesa's driver with no rasteriser behind it, which leaves the engine's own cost. */
    CPU(Map.of("GALLIUM_NOOP", "1", "GALLIUM_THREAD", "0", "LIBGL_ALWAYS_SOFTWARE", "1")),
    /** Everything, on whatever GL the display has. */
    FRAME(Map.of());

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable
    final Map<String, String> environment;

    Mode(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
