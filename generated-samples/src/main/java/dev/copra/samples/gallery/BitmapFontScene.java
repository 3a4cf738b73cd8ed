package dev.copra.samples.gallery;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.text.LabelFactory;
import dev.copra.text.TextHAlignment;
import java.util.Locale;

/** A painted font from a BMFont file, and a score cut from a strip of digits. */
@GameScene
class BitmapFontScene extends Scene {
    private final Label score = LabelFactory.createWithCharMap("gallery/text/digits.png", 48, 80, '0');
    private int points;

    @OnReady
    void populate() {
        Label title = LabelFactory.createWithBMFont(
                "gallery/text/gold.fnt", "A PAINTED FONT WRAPS AND ALIGNS LIKE ANY OTHER!", TextHAlignment.CENTER, 640);
        title.setPosition(480, 400);
        addChild(title);
        score.setPosition(480, 170);
        addChild(score);
    }

    @Every(0.05f)
    void count() {
        points += 1234;
        score.setString(String.format(Locale.ROOT, "%08d", points % 100_000_000));
    }
}
