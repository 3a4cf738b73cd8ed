package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color3B;
import dev.copra.render.GLView;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;

/** Fades to a colour, and from that to the next scene. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class TransitionFade extends TransitionScene {
    private final LayerColor curtain = new LayerColor();

    /** Creates a fade to an empty scene that takes no time. */
    @Create
    public TransitionFade() {
        this(0, new Scene());
    }

    /** Creates a fade through black. */
    @Create("Duration")
    public TransitionFade(float duration, Scene scene) {
        this(duration, scene, Color3B.BLACK);
    }

    /** Creates a fade through a colour. */
    public TransitionFade(float duration, Scene scene, Color3B color) {
        addProtectedChild(curtain, 0);
        initWithDuration(duration, scene, color);
    }

    /** Takes the seconds, the scene to lead to, and the colour. */
    @Create
    public final void initWithDuration(float duration, Scene scene, Color3B color) {
        initWithDuration(duration, scene);
        curtain.setColor(color);
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        swapHalfway(time, outgoing, incoming);
        curtain.setContentSize(getService(GLView.class).getDesignResolutionSize());
        curtain.setOpacity(Math.round(255 * nearHalfway(time)));
    }
}
