package dev.copra.tests.apk.late;

import java.util.function.Function;
import java.util.stream.Stream;

/** Nothing in the game leads here. */
final class DesktopEditor {
    private DesktopEditor() {}

    static Function<String, Stream<String>> lines() {
        return String::lines;
    }
}
