package dev.copra.transition;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.render.BlendFunc;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.transition.internal.CommandNode;

/** Fades one scene into the other. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class TransitionCrossFade extends TransitionScene {
    private static final int SUM = Blends.of(new BlendFunc(BlendFunc.Factor.ONE, BlendFunc.Factor.ONE));

    private int opacity;

    /** Creates a fade to an empty scene that takes no time. */
    @Create
    public TransitionCrossFade() {
        this(0, new Scene());
    }

    /** Creates a fade to a scene. */
    @Create("Duration")
    public TransitionCrossFade(float duration, Scene scene) {
        super(duration, scene);
        // Summing the two in a picture of their own keeps the clear colour from showing through halfway.
        Node sum = new CommandNode(true, (canvas, slot) -> canvas.drawAsPicture(slot, Blends.NORMAL, Rgba.WHITE, null));
        sum.addChild(new CommandNode(false, (canvas, slot) -> {
            canvas.drawAsPicture(compositor().outgoing, SUM, Rgba.COLOR | (255 - opacity), null);
            canvas.drawAsPicture(compositor().incoming, SUM, Rgba.COLOR | opacity, null);
        }));
        addProtectedChild(sum, 0);
        compositor().drawing = canvas -> {};
    }

    @Override
    protected final void update(float time, Scene outgoing, Scene incoming) {
        opacity = Math.round(255 * time);
    }
}
