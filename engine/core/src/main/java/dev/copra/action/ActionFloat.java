package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.internal.Tween;

/** Takes any number from one value to another, and reports it every frame. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class ActionFloat extends ActionInterval {
    /** Takes the number. */
    @FunctionalInterface
    public interface Callback {
        /** Takes the number's value in this frame. */
        void accept(float value);
    }

    private float from;
    private float to;
    private Callback callback = value -> {};

    /** Creates a tween that reports to nobody. */
    @Create
    public ActionFloat() {}

    /** Creates a tween over so many seconds. */
    public ActionFloat(float duration, float from, float to, Callback callback) {
        initWithDuration(duration, from, to, callback);
    }

    /** Takes the seconds, the two values and where to report. */
    @Create
    public final void initWithDuration(float duration, float from, float to, Callback callback) {
        setDuration(duration);
        this.from = from;
        this.to = to;
        this.callback = callback;
    }

    @Override
    public final void update(float time) {
        callback.accept(Tween.between(from, to, time));
    }

    @Override
    public ActionFloat reverse() {
        return new ActionFloat(getDuration(), to, from, callback);
    }
}
