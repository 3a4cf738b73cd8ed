package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;

/** Changes a node's colour to another. */
@Scriptable(value = "cc", properties = false)
public class TintTo extends TintBy {
    /** Creates a change to white that takes no time. */
    @Create
    public TintTo() {
        this(0, Color3B.WHITE);
    }

    /** Creates a change over so many seconds. */
    @Create("Duration")
    public TintTo(float duration, Color3B color) {
        super(duration, color.r(), color.g(), color.b());
    }

    /** Creates a change over so many seconds, to channels from 0 to 255. */
    @Create("Duration")
    public TintTo(float duration, int red, int green, int blue) {
        this(duration, new Color3B(red, green, blue));
    }

    @Override
    final boolean isAbsolute() {
        return true;
    }
}
