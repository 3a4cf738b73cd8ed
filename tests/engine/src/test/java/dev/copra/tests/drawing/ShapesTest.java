package dev.copra.tests.drawing;

import static dev.copra.tests.drawing.Drawing.assertNear;
import static dev.copra.tests.drawing.Drawing.box;
import static dev.copra.tests.drawing.Drawing.points;
import static dev.copra.tests.drawing.Drawing.put;
import static dev.copra.tests.drawing.Drawing.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.action.MoveBy;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.render.BlendFunc;
import dev.copra.render.Texture2D;
import dev.copra.scene.DrawNode;
import dev.copra.scene.MotionStreak;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.SpriteBatchNode;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class ShapesTest {
    private final TestGame game;
    private final Scene scene;

    ShapesTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void aConcavePolygonLeavesItsNotchEmpty() {
        put(scene, new DrawNode(), 0, 0)
                .drawSolidPoly(
                        points(10, 10, 110, 10, 110, 110, 80, 110, 80, 40, 40, 40, 40, 110, 10, 110), Color4B.RED);

        Screenshot shot = game.screenshot();
        assertThat(shot.colorAt(20, 100)).isEqualTo(Color4B.RED);
        assertThat(shot.colorAt(100, 100)).isEqualTo(Color4B.RED);
        assertThat(shot.colorAt(60, 80)).isEqualTo(Color4B.BLACK);
    }

    @Test
    void aTranslucentOutlineIsAsWideAsAskedAndNoDarkerAtItsCorners() {
        DrawNode pen = put(scene, new DrawNode(), 0, 0);
        pen.setLineWidth(10);
        pen.drawRect(new Vec2(50, 50), new Vec2(150, 150), new Color4B(255, 255, 255, 100));

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(100, 45), 100, 100, 100);
        assertNear(shot.colorAt(100, 54), 100, 100, 100);
        assertNear(shot.colorAt(46, 47), 100, 100, 100);
        assertNear(shot.colorAt(52, 53), 100, 100, 100);
        assertNear(shot.colorAt(100, 44), 0, 0, 0);
        assertNear(shot.colorAt(100, 55), 0, 0, 0);
    }

    @Test
    void aDotCoversTheAreaOfItsCircle() {
        put(scene, new DrawNode(), 0, 0).drawDot(new Vec2(50.3f, 50.6f), 20, Color4B.WHITE);

        Screenshot shot = game.screenshot();
        double area = 0;
        for (int i = 0; i < 100 * 100; i++) {
            area += shot.colorAt(i % 100, Math.floorDiv(i, 100)).r() / 255.0;
        }
        assertThat(area).isCloseTo(Math.PI * 400, within(3.0));
    }

    @Test
    void shapesKeepTheirPlaceAmongSpritesAndTakeTheNodesOpacity() {
        scene.addChild(box(Color4B.RED, 0, 0, 100, 100));
        DrawNode pen = put(scene, new DrawNode(), 0, 0);
        pen.drawSolidRect(new Vec2(20, 0), new Vec2(100, 100), Color4B.GREEN);
        pen.setOpacity(51);
        scene.addChild(box(Color4B.BLUE, 60, 0, 40, 100));

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(10, 50), 255, 0, 0);
        assertNear(shot.colorAt(40, 50), 204, 51, 0);
        assertNear(shot.colorAt(80, 50), 0, 0, 255);
    }

    @Test
    void unchangedShapesAreNotUploadedAgainAndLeaveTheGpuAfterTheirNode() {
        GlCounter gl = GameDriver.current().graphics().count();
        DrawNode pen = put(scene, new DrawNode(), 0, 0);
        pen.drawCircle(new Vec2(100, 100), 50, Color4B.WHITE);
        game.step(2);
        gl.reset();

        game.step(3);
        assertThat(gl.bufferBytes()).isZero();
        assertThat(gl.drawCalls()).isEqualTo(3);

        pen.removeFromParent();
        game.step(70);
        assertThat(gl.calls("deleteVertexArray")).isEqualTo(1);
    }

    @Test
    void aStreakFadesTowardsItsTailAndThenIsGone() {
        MotionStreak streak = put(scene, new MotionStreak(1, 1, 20, Color3B.WHITE), 40, 100);
        streak.runAction(new MoveBy(0.5f, 300, 0));
        game.step(31);

        Screenshot shot = game.screenshot();
        // The point at x was laid (340 - x) / 600 seconds ago.
        assertNear(shot.colorAt(100, 105), 153, 153, 153);
        assertNear(shot.colorAt(280, 95), 230, 230, 230);
        assertNear(shot.colorAt(280, 112), 0, 0, 0);

        game.advance(1.1);
        assertNear(game.screenshot().colorAt(280, 100), 0, 0, 0);
    }

    @Test
    void pixelArtNeverShowsTheFrameNextDoor() {
        Texture2D sheet = row(Color4B.RED, Color4B.GREEN, Color4B.RED);
        Sprite middle = put(scene, new Sprite(sheet, new Rect(1, 0, 1, 1)), 0, 0);
        middle.setAnchorPoint(0, 0);
        middle.setScale(7);
        game.screenshot();
        sheet.setAliasTexParameters();

        for (int eighths = 0; eighths < 16; eighths++) {
            middle.setPosition(10 + eighths / 8f, 10);
            Screenshot shot = game.screenshot();
            for (int x = 8; x < 22; x++) {
                assertThat(shot.colorAt(x, 13)).isIn(Color4B.GREEN, Color4B.BLACK);
            }
        }
    }

    @Test
    void aTrailStaysWhereItWasLaidWhenItsHeadMovesAfterTheUpdates() {
        MotionStreak streak = put(scene, new MotionStreak(100, 1, 10, Color3B.RED), 20, 50);
        game.step();
        streak.setPositionX(100);
        game.step();
        streak.scheduleOnce(dt -> streak.setPositionY(200), 0);
        while (streak.getPositionY() != 200) {
            game.step();
        }

        assertNear(game.screenshot().colorAt(60, 50), 255, 0, 0);
    }

    @Test
    void aBatchNodeAddsNoDrawCallAndPassesOnItsBlending() {
        GlCounter gl = GameDriver.current().graphics().count();
        Texture2D texture = row(Color4B.RED);
        put(scene, new Sprite(texture), 10, 10);
        SpriteBatchNode batch = put(scene, new SpriteBatchNode(texture), 0, 0);
        Sprite early = put(batch, new Sprite(row(Color4B.BLUE)), 20, 20);
        gl.reset();
        game.step();
        assertThat(gl.drawCalls()).isEqualTo(1);

        batch.setBlendFunc(BlendFunc.ADDITIVE);
        Sprite late = put(batch, new Sprite(texture), 30, 30);
        assertThat(List.of(early.getBlendFunc(), late.getBlendFunc())).containsOnly(BlendFunc.ADDITIVE);
    }
}
