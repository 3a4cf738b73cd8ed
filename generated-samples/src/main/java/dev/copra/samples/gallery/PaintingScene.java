package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTouch;
import dev.copra.event.Touch;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.scene.DrawNode;
import dev.copra.scene.MotionStreak;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.text.Label;

/** A render texture that keeps what a finger paints, and a streak that follows the finger and fades. */
@GameScene
class PaintingScene extends Scene {
    private final RenderTexture paper = new RenderTexture(960, 584);
    private final DrawNode brush = new DrawNode();
    private final MotionStreak streak = new MotionStreak(0.6f, 2, 36, new Color3B(90, 200, 255));

    @OnReady
    void populate() {
        paper.setPosition(480, 292);
        paper.setOnContentLost(this::startAfresh);
        addChild(paper);
        addChild(streak, -1);
        startAfresh();
    }

    @OnTouch
    void paint(Touch touch) {
        if (touch.getPhase() == Touch.Phase.BEGAN) {
            streak.reset();
        }
        streak.setPosition(touch.getLocation());
        brush.clear();
        brush.drawSegment(touch.getPreviousLocation(), touch.getLocation(), 4, Color4B.ORANGE);
        paper.draw(brush);
    }

    private void startAfresh() {
        Label hint = new Label("Drag to paint", 28);
        hint.setPosition(480, 40);
        paper.draw(hint);
    }
}
