package dev.copra.processor.model;

import dev.copra.annotations.Every;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnContact;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEnterTransitionDidFinish;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnExitTransitionDidStart;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnKeyUp;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnShutdown;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnTouch;
import dev.copra.annotations.OnUpdate;
import java.lang.annotation.Annotation;

/** The hook annotations. */
public enum HookKind {
    LAUNCH(OnLaunch.class),
    SHUTDOWN(OnShutdown.class),
    BACKGROUND(OnBackground.class),
    FOREGROUND(OnForeground.class),
    READY(OnReady.class),
    ENTER(OnEnter.class),
    ENTER_TRANSITION_DID_FINISH(OnEnterTransitionDidFinish.class),
    EXIT_TRANSITION_DID_START(OnExitTransitionDidStart.class),
    EXIT(OnExit.class),
    CLEANUP(OnCleanup.class),
    UPDATE(OnUpdate.class),
    EVERY(Every.class),
    TAP(OnTap.class),
    TOUCH(OnTouch.class),
    KEY_DOWN(OnKeyDown.class),
    KEY_UP(OnKeyUp.class),
    EVENT(OnEvent.class),
    CONTACT(OnContact.class);

    private final Class<? extends Annotation> annotation;

    HookKind(Class<? extends Annotation> annotation) {
        this.annotation = annotation;
    }

    public Class<? extends Annotation> annotation() {
        return annotation;
    }

    public boolean suitsNode() {
        return this != LAUNCH && this != SHUTDOWN;
    }

    public boolean suitsDelegate() {
        return this == LAUNCH || this == SHUTDOWN || this == BACKGROUND || this == FOREGROUND;
    }

    public boolean mayReturnBoolean() {
        return this == LAUNCH || this == TOUCH || this == KEY_DOWN || this == KEY_UP;
    }

    /** Returns the annotation as it is written, such as {@code @OnEnter}. */
    @Override
    public String toString() {
        return "@" + annotation.getSimpleName();
    }
}
