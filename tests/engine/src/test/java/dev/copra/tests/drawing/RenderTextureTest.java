package dev.copra.tests.drawing;

import static dev.copra.tests.drawing.Drawing.assertNear;
import static dev.copra.tests.drawing.Drawing.box;
import static dev.copra.tests.drawing.Drawing.put;
import static dev.copra.tests.drawing.Drawing.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.Texture2D;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.DrawNode;
import dev.copra.scene.EffectNode;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.text.Label;
import dev.copra.transition.TransitionCrossFade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

@CopraTest
class RenderTextureTest {
    private final TestGame game;
    private final Scene scene;
    private final RenderTexture target;

    RenderTextureTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        target = put(scene, new RenderTexture(100, 100), 50, 50);
    }

    @Test
    void aHalfTransparentSpriteSavedAndLoadedAgainDoesNotDarken() throws IOException {
        Sprite sprite = new Sprite(row(new Color4B(200, 120, 40, 128)));
        sprite.setScale(40);
        sprite.setPosition(20, 80);
        target.draw(sprite);

        String path = target.saveToFile("shots/half.png");

        Image saved = game.director().getService(ImageCodec.class).decode(Files.readAllBytes(Path.of(path)));
        Color4B topLeft = Color4B.fromRgba(saved.getPixel(10, 10));
        assertNear(topLeft, 200, 120, 40);
        assertThat(topLeft.a()).isEqualTo(128);
        assertThat(saved.getPixel(90, 90)).isZero();
        put(scene, new Sprite(path), 250, 50);
        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(20, 80), 100, 60, 20);
        assertNear(shot.colorAt(220, 80), 100, 60, 20);
    }

    @Test
    void thePictureOutlivesALongAbsenceFromTheGpu() {
        GlCounter gl = GameDriver.current().graphics().count();
        target.draw(box(new Color4B(255, 0, 0, 128), 0, 0, 50, 30));
        target.removeFromParent();
        game.step(70);
        assertThat(gl.calls("deleteFramebuffer")).isEqualTo(1);

        scene.addChild(target);
        target.draw(box(Color4B.BLUE, 60, 60, 10, 10));
        target.getSprite().getTexture().generateMipmap();

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(20, 20), 128, 0, 0);
        assertNear(shot.colorAt(20, 80), 0, 0, 0);
        assertNear(shot.colorAt(65, 65), 0, 0, 255);
    }

    @Test
    void aRunningSceneCanBeDrawnIntoATextureThatItShows() {
        scene.addChild(box(Color4B.GREEN, 0, 0, 20, 20));
        target.setPosition(250, 50);
        target.draw(scene);

        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.colorAt(10, 10), shot.colorAt(210, 10))).containsOnly(Color4B.GREEN);
    }

    @Test
    void clipsWorkInsideATextureOfTwoPixelsAPoint() {
        target.initWithWidthAndHeight(100, 100, 2);
        ClippingNode clip = new ClippingNode(box(Color4B.WHITE, 0, 0, 30, 30));
        clip.addChild(new LayerColor(Color4B.RED));
        target.draw(clip);

        Image image = target.newImage();
        assertThat(image.getWidth()).isEqualTo(200);
        assertThat(image.getPixel(59, 140)).isEqualTo(Color4B.RED.toRgba());
        assertThat(image.getPixel(60, 140)).isZero();
        assertThat(clip.isRunning()).isFalse();
    }

    @Test
    void afterEachLostContextTheOwnerIsToldToRedrawAndTheRestDrawsAsBefore() {
        AtomicInteger redraws = new AtomicInteger();
        Runnable paint = () -> target.draw(box(Color4B.RED, 10, 10, 40, 20));
        target.setOnContentLost(() -> {
            redraws.incrementAndGet();
            paint.run();
        });
        paint.run();
        Texture2D mipmapped = row(Color4B.BLUE, Color4B.YELLOW);
        mipmapped.generateMipmap();
        put(scene, new Sprite(mipmapped), 200, 50).setScale(20);
        put(scene, new Label("Again", 30), 300, 200);
        put(scene, new DrawNode(), 0, 0).drawDot(new Vec2(100, 200), 30, Color4B.GREEN);
        Screenshot before = game.screenshot();

        for (int loss = 1; loss <= 2; loss++) {
            GameDriver.current().graphics().remakeContext();
            game.step();
            game.screenshot().assertMatches(before, 0);
            assertThat(redraws).hasValue(loss);
        }
    }

    @Test
    void aPictureThatWasKeptOutlastsLostContextsUntilItIsPaintedAgain() {
        AtomicInteger losses = new AtomicInteger();
        target.setOnContentLost(losses::incrementAndGet);
        target.draw(box(new Color4B(255, 0, 0, 128), 10, 10, 40, 20));
        Screenshot before = game.screenshot();

        GameDriver.current().call(HostedGame::keepPaintings);
        for (int loss = 1; loss <= 2; loss++) {
            GameDriver.current().graphics().remakeContext();
            game.screenshot().assertMatches(before, 0);
        }
        assertThat(losses).hasValue(0);

        target.draw(box(Color4B.BLUE, 50, 50, 10, 10));
        GameDriver.current().graphics().remakeContext();
        game.step();
        assertThat(losses).hasValue(1);
    }

    @Test
    void whatIsArrangedJustBeforeAFrameIsAlsoArrangedForAPainting() {
        ParallaxNode backdrop = new ParallaxNode();
        backdrop.addChild(box(Color4B.RED, 0, 0, 10, 10), 0, new Vec2(0.5f, 0), Vec2.ZERO);
        backdrop.setPositionX(40);
        target.draw(backdrop);
        scene.addChild(backdrop);
        backdrop.setPositionX(120);
        target.draw(backdrop);

        Image image = target.newImage();
        assertThat(List.of(image.getPixel(25, 95), image.getPixel(65, 95))).containsOnly(Color4B.RED.toRgba());
    }

    @Test
    void aSceneCanBePaintedWhileItIsInATransition() {
        Scene next = new Scene();
        next.addChild(box(Color4B.GREEN, 0, 0, 20, 20));
        game.director().replaceScene(new TransitionCrossFade(1, next));
        game.step(3);
        target.draw(next);

        assertThat(target.newImage().getPixel(10, 90)).isEqualTo(Color4B.GREEN.toRgba());
    }

    @Test
    void anEffectPaintedAndShownInEveryFrameKeepsItsPictures() {
        GlCounter gl = GameDriver.current().graphics().count();
        EffectNode effect = put(scene, new EffectNode(), 0, 0);
        effect.addChild(box(Color4B.RED, 0, 0, 20, 20));
        scene.scheduleUpdate(dt -> target.draw(effect));
        game.step(2);
        gl.reset();
        game.step(5);

        assertThat(gl.calls("genFramebuffer")).isZero();
    }

    @Test
    void draggingAWindowsEdgePilesUpNoPicturesOfAnEffect() {
        GlCounter gl = GameDriver.current().graphics().count();
        put(scene, new EffectNode(), 0, 0);
        for (int width = 400; width < 410; width++) {
            game.resize(width, 300);
            game.step();
        }

        assertThat(gl.calls("genFramebuffer") - gl.calls("deleteFramebuffer")).isBetween(1, 2);
    }

    @Test
    void theBarsOfALetterboxCutNothingOffAPainting() {
        game.director().getOpenGLView().setDesignResolutionSize(480, 320, ResolutionPolicy.SHOW_ALL);
        game.resize(900, 320);
        game.screenshot();
        EffectNode effect = new EffectNode();
        effect.addChild(box(Color4B.RED, 0, 0, 20, 20));
        target.clear(Color4B.BLUE);
        target.draw(effect);

        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.colorAt(10, 10), shot.colorAt(50, 50))).containsExactly(Color4B.RED, Color4B.BLUE);
    }

    @Test
    void mistakesAreNamed() {
        Node child = put(new Node(), new Node(), 0, 0);

        assertThatThrownBy(() -> target.draw(child)).hasMessageContaining("Draw the root");
        assertThatThrownBy(() -> new RenderTexture(0, 10)).hasMessageContaining("from 1 to 8192");
        assertThatThrownBy(() -> target.saveToFile("a.jpg")).hasMessageContaining(".png");
    }
}
