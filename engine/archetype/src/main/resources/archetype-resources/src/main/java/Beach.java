package ${package};

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnReady;
import dev.copra.asset.Preferences;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.text.Label;

/** Counts the hits since the coconut last touched the sand. */
@GameScene
final class Beach extends Scene {
    private static final float SAND = 96;

    private final Label score = new Label("Tap the coconut, or press the space bar", 36);

    @OnReady
    void populate() {
        addChild(new LayerColor(new Color4B(40, 130, 200, 255)));
        addChild(new LayerColor(new Color4B(240, 215, 150, 255), 960, SAND));
        addChild(CoconutFactory.create(SAND));
        score.setPosition(480, 580);
        addChild(score);
    }

    @OnEvent
    void show(Coconut.Hit hit, Preferences preferences) {
        int best = Math.max(hit.inARow(), preferences.getIntegerForKey("best"));
        preferences.setIntegerForKey("best", best);
        score.setString(hit.inARow() + " in a row, best " + best);
    }
}
