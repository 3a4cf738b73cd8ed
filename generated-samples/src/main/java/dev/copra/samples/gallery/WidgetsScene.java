package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.math.Color3B;
import dev.copra.math.Size;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.ui.Button;
import dev.copra.ui.LoadingBar;
import dev.copra.ui.MessageDialog;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Slider;

/** Buttons, a slider, a progress bar and a scroll view, all in their default look. */
@GameScene
class WidgetsScene extends Scene {
    private final Label status = new Label("Pick a level", 22);

    @OnReady
    void populate() {
        LoadingBar bar = new LoadingBar();
        bar.setPercent(60);
        Slider slider = new Slider(60, bar::setPercent);
        Button about = new Button(
                "About", button -> new MessageDialog("Widgets", "None of these needs an image.").showIn(this));
        Button locked = new Button("Locked", button -> {});
        locked.setEnabled(false);

        put(about, 190, 480);
        put(locked, 315, 480);
        put(slider, 260, 380);
        put(bar, 260, 300);
        put(status, 260, 200);
        put(levels(), 540, 100);
        about.requestFocus();
    }

    private ScrollView levels() {
        int count = 20;
        float height = count * 60 + 16;
        ScrollView list = new ScrollView(new Size(300, 410), new Size(300, height));
        list.setBackGroundColor(new Color3B(38, 43, 56));
        list.setBounceEnabled(true);
        for (int level = 1; level <= count; level++) {
            Button button = new Button("Level " + level, sender -> status.setString(sender.getTitleText()));
            button.setContentSize(252, 48);
            button.setPosition(150, height + 22 - level * 60);
            list.addChild(button);
        }
        return list;
    }

    private void put(Node node, float x, float y) {
        node.setPosition(x, y);
        addChild(node);
    }
}
