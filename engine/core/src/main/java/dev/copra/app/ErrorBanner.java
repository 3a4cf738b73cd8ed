package dev.copra.app;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.scene.LayerColor;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import dev.copra.text.Label;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows an error across the top of the picture, over every scene. */
final class ErrorBanner {
    private static final float FONT_SIZE = 15;
    private static final float PADDING = 8;
    private static final int MOST_LINES = 8;
    private static final int MOST_CHARACTERS = 1000;
    private static final Color4B BACKING = new Color4B(150, 20, 30, 235);

    private final Stage stage;
    private @Nullable LayerColor panel;

    ErrorBanner(Stage stage) {
        this.stage = stage;
    }

    void show(String message) {
        hide();
        String text = Stream.of(message.replace("\t", "    ").split("\n"))
                .limit(MOST_LINES)
                .collect(Collectors.joining("\n"));
        float pointsPerUnit = 1 / stage.viewport.scaleY();
        float padding = PADDING * pointsPerUnit;
        Rect visible = stage.viewport.visible();
        Label label = new Label();
        label.initWithString(text.substring(0, Math.min(text.length(), MOST_CHARACTERS)), FONT_SIZE * pointsPerUnit);
        label.setMaxLineWidth(Math.max(1, visible.width() - 2 * padding));
        label.setAnchorPoint(0, 0);
        label.setPosition(padding, padding);
        float height = label.getContentSize().height() + 2 * padding;
        panel = new LayerColor(BACKING);
        panel.setContentSize(visible.width(), height);
        panel.setPosition(visible.x(), visible.getMaxY() - height);
        panel.setLocalZOrder(Integer.MAX_VALUE);
        panel.addChild(label);
        stage.cue(panel, Cue.ENTER);
    }

    void hide() {
        if (panel != null) {
            stage.cue(panel, Cue.EXIT);
            panel = null;
        }
    }
}
