package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.scene.DrawNode;
import dev.copra.scene.LayerGradient;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** A gradient, the shapes of a DrawNode, and progress timers. */
@GameScene
class ShapesScene extends Scene {
    private static final Color4B SUN = new Color4B(255, 205, 80, 255);
    private static final Color4B MINT = new Color4B(90, 220, 170, 255);

    private final ProgressTimer clock = new ProgressTimer(new Sprite("hello/logo.png"));
    private final ProgressTimer bar = new ProgressTimer(new Sprite("shooter/button.png"));

    @OnReady
    void populate() {
        addChild(new LayerGradient(new Color4B(20, 24, 60, 255), new Color4B(70, 40, 90, 255)));

        DrawNode pen = new DrawNode();
        pen.drawDot(new Vec2(130, 450), 70, SUN);
        pen.drawSegment(new Vec2(270, 390), new Vec2(380, 510), 14, MINT);
        pen.drawPolygon(star(new Vec2(540, 445)), new Color4B(240, 90, 110, 255), 3, Color4B.WHITE);
        pen.setLineWidth(5);
        pen.drawCircle(new Vec2(790, 450), 70, Color4B.WHITE);
        pen.drawCubicBezier(new Vec2(690, 450), new Vec2(790, 650), new Vec2(790, 250), new Vec2(890, 450), 40, MINT);
        addChild(pen);

        clock.setPosition(280, 170);
        addChild(clock);
        bar.setType(ProgressTimer.Type.BAR);
        bar.setMidpoint(new Vec2(0, 0.5f));
        bar.setBarChangeRate(new Vec2(1, 0));
        bar.setPosition(650, 170);
        addChild(bar);
    }

    @OnUpdate
    void fill(float dt) {
        clock.setPercentage((clock.getPercentage() + 35 * dt) % 100);
        bar.setPercentage(clock.getPercentage());
    }

    private static List<Vec2> star(Vec2 centre) {
        List<Vec2> corners = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            Vec2 direction = new Vec2((float) Math.sin(i * Math.PI / 5), (float) Math.cos(i * Math.PI / 5));
            corners.add(centre.add(direction.scale(i % 2 == 0 ? 85 : 38)));
        }
        return corners;
    }
}
