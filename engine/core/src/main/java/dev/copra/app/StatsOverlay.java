package dev.copra.app;

import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.render.internal.Renderer;
import dev.copra.scene.LayerColor;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import dev.copra.text.Label;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Measures the frame rate, and can show it in the bottom-left corner with what the last frame drew. */
final class StatsOverlay {
    private static final float PERIOD = 0.5f;
    private static final float FONT_SIZE = 14;
    private static final float PADDING = 4;

    private record Panel(LayerColor backing, Label label) {}

    private final Stage stage;
    private final Renderer renderer;
    private @Nullable Panel panel;
    private boolean shown;
    private float seconds;
    private int frames;
    private float frameRate;

    StatsOverlay(Stage stage, Renderer renderer) {
        this.stage = stage;
        this.renderer = renderer;
    }

    boolean isShown() {
        return shown;
    }

    void setShown(boolean shown) {
        this.shown = shown;
        if (!shown && panel != null) {
            stage.cue(panel.backing(), Cue.EXIT);
            panel = null;
        }
    }

    float frameRate() {
        return frameRate;
    }

    void tick(float dt) {
        seconds += dt;
        frames += dt > 0 ? 1 : 0;
        boolean due = seconds >= PERIOD;
        if (due) {
            frameRate = frames / seconds;
            seconds = 0;
            frames = 0;
        }
        if (shown && panel == null) {
            panel = new Panel(new LayerColor(new Color4B(0, 0, 0, 160)), new Label());
            panel.label().setAnchorPoint(0, 0);
            panel.backing().addChild(panel.label());
            panel.backing().setLocalZOrder(Integer.MAX_VALUE);
            stage.cue(panel.backing(), Cue.ENTER);
            due = true;
        }
        if (due) {
            refresh();
        }
    }

    /** Writes the figures, at the same size on screen whatever the design. */
    void refresh() {
        if (panel == null) {
            return;
        }
        float pointsPerUnit = 1 / stage.viewport.scaleY();
        float padding = PADDING * pointsPerUnit;
        float milliseconds = frameRate > 0 ? 1000 / frameRate : 0;
        String text = String.format(
                Locale.ROOT,
                "quads %d\ndraw calls %d\n%.1f fps, %.1f ms",
                renderer.quads(),
                renderer.drawCalls(),
                frameRate,
                milliseconds);
        Label label = panel.label();
        label.initWithString(text, FONT_SIZE * pointsPerUnit);
        label.setPosition(padding, padding);
        Size size = label.getContentSize();
        panel.backing().setContentSize(size.width() + 2 * padding, size.height() + 2 * padding);
        panel.backing().setPosition(stage.viewport.visible().origin());
    }
}
