package dev.copra.app;

import java.util.List;

/** The engine's own classes that every script has. Those that they extend or name come along. */
final class EngineClasses {
    private EngineClasses() {}

    static List<Class<?>> all() {
        return List.of();
    }
}
