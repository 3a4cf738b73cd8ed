package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Easings;

/** Runs an action along a cubic Bézier curve of four values. */
@Scriptable(value = "cc", properties = false)
public class EaseBezierAction extends ActionEase {
    /** Creates an easing of nothing. */
    @Create
    public EaseBezierAction() {}

    /** Creates an easing of an action; the first value is usually 0 and the last 1. */
    @Create("Action")
    public EaseBezierAction(ActionInterval action, float start, float first, float second, float end) {
        super(action, Easings.bezier(start, first, second, end));
    }
}
