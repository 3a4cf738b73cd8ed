package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Tween;

/** Changes a node's colour by so much in each channel, stopping at 0 and at 255. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class TintBy extends ActionInterval {
    private int red;
    private int green;
    private int blue;
    private Color3B from = Color3B.WHITE;

    /** Creates no change. */
    @Create
    public TintBy() {}

    /** Creates a change over so many seconds. */
    public TintBy(float duration, int red, int green, int blue) {
        initWithDuration(duration, red, green, blue);
    }

    /** Takes the seconds and the three channels: changes or, for a {@link TintTo}, targets. */
    @Create
    public final void initWithDuration(float duration, int red, int green, int blue) {
        setDuration(duration);
        this.red = red;
        this.green = green;
        this.blue = blue;
    }

    @Override
    protected final void onStart(Node target) {
        from = target.getColor();
    }

    @Override
    public final void update(float time) {
        target().setColor(channel(from.r(), red, time), channel(from.g(), green, time), channel(from.b(), blue, time));
    }

    @Override
    public TintBy reverse() {
        if (isAbsolute()) {
            throw noReverse();
        }
        return new TintBy(getDuration(), -red, -green, -blue);
    }

    boolean isAbsolute() {
        return false;
    }

    private int channel(int start, int given, float time) {
        return (int) Tween.between(start, isAbsolute() ? given : start + given, time);
    }
}
