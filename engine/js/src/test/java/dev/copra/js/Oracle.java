package dev.copra.js;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A class whose getter returns whatever a test or a script likes, and so can be entered again. */
@Scriptable
public class Oracle extends Node {
    Supplier<@Nullable Object> source = () -> null;

    public Oracle() {}

    public @Nullable Object getAnswer() {
        return source.get();
    }

    public void setAnswer(@Nullable Object answer) {
        source = () -> answer;
    }
}
