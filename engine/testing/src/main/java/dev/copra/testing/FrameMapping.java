package dev.copra.testing;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.InputSink;
import dev.copra.render.GLView;
import dev.copra.testing.internal.GameDriver;
import java.util.function.BiConsumer;

/** Where points of the design lie in the frame, in frame units from the top left, at one moment. */
record FrameMapping(Size frame, Rect design, float scaleX, float scaleY) {
    static FrameMapping of(GLView view) {
        return new FrameMapping(view.getFrameSize(), view.getViewPortRect(), view.getScaleX(), view.getScaleY());
    }

    /** Hands the game input at a point of its design. */
    static void send(GameDriver driver, float x, float y, BiConsumer<InputSink, Vec2> event) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is no position.");
        }
        driver.send(input ->
                event.accept(input, of(driver.director().getOpenGLView()).toFrame(x, y)));
    }

    Vec2 toFrame(float x, float y) {
        Vec2 origin = design.origin();
        return new Vec2(origin.x() + x * scaleX, frame.height() - origin.y() - y * scaleY);
    }
}
