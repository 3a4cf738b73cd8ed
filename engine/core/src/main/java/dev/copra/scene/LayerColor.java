package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.render.BlendFunc;

/** A rectangle of one colour. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class LayerColor extends Layer {
    /** Creates a clear layer as large as the design. */
    @Create
    public LayerColor() {
        this(new Color4B(0, 0, 0, 0));
    }

    /** Creates a layer as large as the design. */
    public LayerColor(Color4B color) {
        super(new QuadVisual());
        paint(color);
    }

    /** Creates a layer of a size. */
    public LayerColor(Color4B color, float width, float height) {
        this(color);
        setContentSize(width, height);
    }

    /** Takes a colour, and the size of the design. */
    @Create
    public final void initWithColor(Color4B color) {
        Size design = stageOrCurrent().viewport.design();
        initWithColor(color, design.width(), design.height());
    }

    /** Takes a colour and a size. */
    @Create
    public final void initWithColor(Color4B color, float width, float height) {
        paint(color);
        setContentSize(width, height);
    }

    /** Returns how the colour mixes with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return quad().blendFunc;
    }

    /** Sets how the colour mixes with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        checkThread();
        quad().blendFunc = blendFunc;
        quad().repaint();
    }

    private void paint(Color4B color) {
        setColor(color.rgb());
        setOpacity(color.a());
    }

    private QuadVisual quad() {
        return (QuadVisual) requireNonNull(visual);
    }
}
