package dev.copra.samples.gallery;

import dev.copra.action.RepeatForever;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.text.TextHAlignment;
import dev.copra.text.TextVAlignment;

/** Effects, wrapping and alignment, and small text that stays sharp as it grows. */
@GameScene
class TextScene extends Scene {
    @OnReady
    void populate() {
        addChild(new LayerColor(new Color4B(38, 52, 88, 255)));
        add("Outline", 56, 170, 510).enableOutline(new Color4B(220, 60, 70, 255), 4);
        add("Shadow", 56, 480, 510).enableShadow(new Color4B(0, 0, 0, 200), new Size(4, -4));
        add("SPACED", 36, 790, 510).setAdditionalKerning(12);

        box(170, TextHAlignment.LEFT, TextVAlignment.TOP);
        box(480, TextHAlignment.CENTER, TextVAlignment.CENTER);
        box(790, TextHAlignment.RIGHT, TextVAlignment.BOTTOM);

        add("Déjà vu à Łódź", 12, 480, 120)
                .runAction(new RepeatForever(new Sequence(new ScaleTo(2, 8), new ScaleTo(2, 1))));
    }

    private void box(float x, TextHAlignment horizontal, TextVAlignment vertical) {
        LayerColor panel = new LayerColor(new Color4B(0, 0, 0, 90), 280, 200);
        panel.setPosition(x - 140, 240);
        addChild(panel);
        Label label = add("Lines wrap between words and line up in their box.", 26, x, 340);
        label.setDimensions(260, 180);
        label.setAlignment(horizontal, vertical);
    }

    private Label add(String text, float size, float x, float y) {
        Label label = new Label(text, size);
        label.setPosition(x, y);
        addChild(label);
        return label;
    }
}
