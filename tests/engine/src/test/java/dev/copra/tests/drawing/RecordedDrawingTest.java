package dev.copra.tests.drawing;

import static dev.copra.tests.drawing.Drawing.points;
import static dev.copra.tests.drawing.Drawing.put;

import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.DrawNode;
import dev.copra.scene.Layer;
import dev.copra.scene.LayerColor;
import dev.copra.scene.LayerGradient;
import dev.copra.scene.Node;
import dev.copra.scene.ProgressTimer;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import org.junit.jupiter.api.Test;

/** The drawing nodes against pictures recorded from cocos2d. */
@CopraTest
class RecordedDrawingTest {
    private final TestGame game;
    private final Scene scene;

    RecordedDrawingTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void shapes() {
        DrawNode pen = put(scene, new DrawNode(), 0, 0);
        pen.drawDot(new Vec2(240, 160), 150, Color4B.WHITE);
        game.screenshot();
        pen.clear();
        pen.drawDot(new Vec2(70, 240), 45, new Color4B(230, 50, 40, 255));
        pen.drawSegment(new Vec2(160, 210), new Vec2(280, 280), 16, new Color4B(40, 190, 70, 255));
        pen.drawSolidRect(new Vec2(340, 200), new Vec2(450, 290), new Color4B(50, 90, 240, 255));
        pen.drawDot(new Vec2(350, 210), 32, new Color4B(250, 220, 40, 255));
        pen.drawSolidPoly(points(30, 40, 150, 30, 170, 110, 90, 150, 20, 110), new Color4B(220, 60, 200, 255));
        DrawNode turned = put(scene, new DrawNode(), 280, 50);
        turned.drawSolidPoly(points(0, 0, 80, 0, 0, 50), new Color4B(40, 210, 220, 255));
        turned.setRotation(-20);
        turned.setScale(1.5f);

        assertRecordedButForOutlines("draw-shapes");
    }

    @Test
    void layers() {
        Color4B red = new Color4B(255, 40, 0, 255);
        Color4B blue = new Color4B(0, 80, 255, 255);
        layer(new LayerColor(red), 20, 210);
        layer(new LayerColor(new Color4B(0, 255, 120, 128)), 70, 180);
        layer(new LayerColor(new Color4B(250, 220, 40, 255)), 220, 200).setRotation(30);
        layer(new LayerColor(blue), 360, 200).setScale(0.5f, 1.25f);
        layer(new LayerGradient(red, blue), 15, 40);
        layer(new LayerGradient(red, blue, new Vec2(1, 0)), 133, 40);
        layer(new LayerGradient(red, blue, new Vec2(0, 1)), 251, 40);
        layer(new LayerGradient(Color4B.WHITE, new Color4B(255, 255, 255, 40), new Vec2(-1, 0)), 369, 40);

        Recordings.assertRecorded(game, "draw-layers", 4, 50);
    }

    @Test
    void clipping() {
        clip(scene, triangle(), 90, 230, sprite("square"));
        clip(scene, triangle(), 240, 230, sprite("square")).setInverted(true);
        clip(scene, sprite("disc"), 390, 230, sprite("square")).setAlphaThreshold(0.1f);
        clip(scene, sprite("disc"), 90, 90, sprite("square")).setAlphaThreshold(0.75f);
        Node holder = new Node();
        clip(holder, triangle(), 0, 0, sprite("square"));
        clip(scene, polygon(-20, -48, 48, -48, 48, 16, -20, 16), 240, 90, holder);
        put(scene, sprite("flag"), 390, 90);

        assertRecordedButForOutlines("draw-clipping");
    }

    @Test
    void progress() {
        timer(66, 230, 30);
        timer(182, 230, 85);
        timer(298, 230, 40).setReverseDirection(true);
        timer(414, 230, 60).setMidpoint(new Vec2(0.25f, 0.75f));
        bar(66, 75, new Vec2(0, 0.5f), new Vec2(1, 0));
        bar(182, 25, new Vec2(1, 0.5f), new Vec2(1, 0));
        bar(298, 62.5f, new Vec2(0.5f, 0), new Vec2(0, 1));
        bar(414, 50, new Vec2(0.5f, 0.5f), new Vec2(1, 1));

        Recordings.assertRecorded(game, "draw-progress", 4, 50);
    }

    @Test
    void renderTexture() {
        RenderTexture target = put(scene, new RenderTexture(160, 120), 120, 200);
        target.clear(new Color4B(30, 60, 120, 255));
        stamp(target, "flag", 40, 88);
        stamp(target, "stripes", 150, 20);
        stamp(target, "disc", 80, 50);
        put(scene, new Sprite(target.getSprite().getTexture()), 340, 120);

        Recordings.assertRecorded(game, "draw-render-texture", 4, 50);
    }

    /** cocos2d grows polygons by half a pixel and smooths no edge, so pixels on an outline may differ, and no others. */
    private void assertRecordedButForOutlines(String name) {
        Image recorded = Recordings.picture(game, name);
        Screenshot shot = game.screenshot();
        for (int y = 1; y < shot.height() - 1; y++) {
            for (int x = 1; x < shot.width() - 1; x++) {
                boolean flat = true;
                for (int near = 0; near < 9; near++) {
                    flat &= recorded.getPixel(x + near % 3 - 1, y + near / 3 - 1) == recorded.getPixel(x, y);
                }
                Color4B expected = Color4B.fromRgba(recorded.getPixel(x, y));
                if (flat && !expected.equals(shot.pixel(x, y))) {
                    Drawing.assertNear(shot.pixel(x, y), expected.r(), expected.g(), expected.b());
                }
            }
        }
        Recordings.assertRecorded(game, name, 12, shot.width() * shot.height() / 100);
    }

    private Layer layer(Layer layer, float x, float y) {
        layer.setContentSize(96, 80);
        return put(scene, layer, x, y);
    }

    private void stamp(RenderTexture target, String name, float x, float y) {
        Sprite sprite = sprite(name);
        sprite.setPosition(x, y);
        target.draw(sprite);
        game.step();
    }

    private ProgressTimer timer(float x, float y, float percentage) {
        ProgressTimer timer = put(scene, new ProgressTimer(sprite("square")), x, y);
        timer.setPercentage(percentage);
        return timer;
    }

    private void bar(float x, float percentage, Vec2 midpoint, Vec2 rate) {
        ProgressTimer bar = timer(x, 90, percentage);
        bar.setType(ProgressTimer.Type.BAR);
        bar.setMidpoint(midpoint);
        bar.setBarChangeRate(rate);
    }

    private static ClippingNode clip(Node parent, Node stencil, float x, float y, Node content) {
        ClippingNode clip = put(parent, new ClippingNode(stencil), x, y);
        clip.addChild(content);
        return clip;
    }

    private static DrawNode triangle() {
        return polygon(-44, -40, 44, -40, 0, 44);
    }

    private static DrawNode polygon(float... xy) {
        DrawNode polygon = new DrawNode();
        polygon.drawSolidPoly(points(xy), Color4B.WHITE);
        return polygon;
    }

    private static Sprite sprite(String name) {
        return new Sprite(Recordings.asset(name + ".png"));
    }
}
