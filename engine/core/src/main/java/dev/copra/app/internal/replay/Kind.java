package dev.copra.app.internal.replay;

import dev.copra.annotations.Key;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import java.util.List;

/** What a line of a recording can say. The words and their values are stored data: add to them, and change none. */
public enum Kind {
    LAUNCH("launch"),
    FRAME("frame", Long.class),
    POSTED("posted"),
    REDRAW("redraw"),
    RESIZE("resize", Integer.class, Integer.class, Integer.class, Integer.class),
    SAFE_INSETS("safeInsets", Integer.class, Integer.class, Integer.class, Integer.class),
    BACKGROUND("background"),
    FOREGROUND("foreground"),
    FOCUS_LOST("focusLost"),
    FOCUS_GAINED("focusGained"),
    NEW_CONTEXT("newContext"),
    KEY("key", Key.class, Boolean.class),
    BACK("back"),
    STROKE("stroke", Key.class, Boolean.class, Boolean.class, Boolean.class, Boolean.class, Boolean.class),
    TEXT("text", String.class),
    COMPOSING("composing", String.class, Integer.class),
    MOUSE_MOVE("mouseMove", Float.class, Float.class),
    MOUSE_BUTTON("mouseButton", MouseButton.class, Boolean.class),
    SCROLL("scroll", Float.class, Float.class),
    TOUCH_BEGAN("touchBegan", Integer.class, Float.class, Float.class),
    TOUCH_MOVED("touchMoved", Integer.class, Float.class, Float.class),
    TOUCH_ENDED("touchEnded", Integer.class, Float.class, Float.class),
    TOUCH_CANCELLED("touchCancelled", Integer.class),
    GAMEPAD_CONNECTED("gamepadConnected", Integer.class, String.class),
    GAMEPAD_DISCONNECTED("gamepadDisconnected", Integer.class),
    GAMEPAD_BUTTON("gamepadButton", Integer.class, GamepadButton.class, Boolean.class),
    GAMEPAD_AXIS("gamepadAxis", Integer.class, GamepadAxis.class, Float.class),
    TILT("tilt", Float.class, Float.class, Float.class),
    SOUND_ENDED("soundEnded", Long.class),

    LOADED("loaded"),
    CLIPBOARD("clipboard", String.class),
    TIME("time", Long.class),
    SIZE_GRANTED("sizeGranted", Boolean.class),
    CHECK("check", Integer.class);

    final String word;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Class<?>> types;

    Kind(String word, Class<?>... types) {
        this.word = word;
        this.types = List.of(types);
    }

    /** Returns whether this tells what happened inside the call before it, rather than being a call into the game. */
    boolean isNote() {
        return this == LOADED || this == CLIPBOARD || this == TIME || this == SIZE_GRANTED || this == CHECK;
    }
}
