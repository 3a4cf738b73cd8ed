package dev.copra.js.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mozilla.javascript.NativeObject;

/** A file that the game has run, with what {@link Reload} must know of it. */
final class SourceFile {
    final String name;
    final String fullPath;
    String text = "";
    /** The classes that it defined as it ran. */
    List<JsClass> classes = new ArrayList<>();
    /** Its global constants. */
    final Set<String> constants = new HashSet<>();
    /** What the timers and listeners of this run of it belong to. They stop once it is marked {@code over}. */
    NativeObject life = new NativeObject();

    SourceFile(String name, String fullPath) {
        this.name = name;
        this.fullPath = fullPath;
    }
}
