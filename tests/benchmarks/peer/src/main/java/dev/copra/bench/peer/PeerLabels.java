package dev.copra.bench.peer;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;

/** Labels that change every frame. */
final class PeerLabels implements PeerScene {
    private final Workload workload;
    private final Stage stage =
            new Stage(new FitViewport(Workload.WIDTH, Workload.HEIGHT), new SpriteBatch(LARGEST_BATCH));
    private final Label[] labels;
    private int frame;

    PeerLabels(Workload workload) {
        this.workload = workload;
        Label.LabelStyle style =
                new Label.LabelStyle(new BitmapFont(Gdx.files.absolute(Trial.asset("digits.fnt"))), null);
        labels = new Label[workload.count()];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = new Label("", style);
            labels[i].setAlignment(Align.topLeft);
            labels[i].setPosition((int) workload.x(i), (int) workload.y(i), Align.topLeft);
            stage.addActor(labels[i]);
        }
    }

    @Override
    public void step(float dt) {
        frame++;
        for (int i = 0; i < labels.length; i++) {
            labels[i].setText(Workload.labelNumber(workload.labelChoice(i, frame)));
        }
    }

    @Override
    public void draw() {
        stage.draw();
    }
}
