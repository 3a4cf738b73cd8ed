package dev.copra.manual.topics;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.text.Fonts;
import dev.copra.text.Label;
import dev.copra.text.LabelFactory;
import java.util.List;

@GameDelegate
class TextExamples {
    List<Label> labels() {
        Label score = new Label("0", 32); // Copra Sans, which is always there
        Label title = new Label("Level 1", "fonts/title.ttf", 48);
        Label hint = LabelFactory.createWithSystemFont("Press a key", "Verdana", 20);
        Label gold = LabelFactory.createWithBMFont("fonts/gold.fnt", "YOU WIN");
        Label digits = LabelFactory.createWithCharMap("digits.png", 16, 24, '0');
        return List.of(score, title, hint, gold, digits);
    }

    @OnLaunch
    void launch(Fonts fonts) {
        fonts.setFallbackFonts(List.of("fonts/chinese.otf", "fonts/arabic.ttf"));
        fonts.setUsingSystemFonts(false); // the same picture on every machine
    }
}
