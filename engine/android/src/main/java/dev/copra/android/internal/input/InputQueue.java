package dev.copra.android.internal.input;

import dev.copra.platform.internal.InputSink;
import java.util.function.Consumer;

/** Carries events to the game's thread, in order. Android reuses its event objects, so none may be passed along. */
public interface InputQueue {
    void post(Consumer<InputSink> event);
}
