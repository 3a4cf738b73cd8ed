package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.text.Label;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@CopraTest
class FrameCostTest {
    private static final int POSITION_BYTES = 4 * 2 * Float.BYTES;
    private static final int COLOR_BYTES = 4 * 4;

    private final TestGame game;
    private final Scene scene;
    private final GlCounter gl;

    FrameCostTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        gl = GameDriver.current().graphics().count();
    }

    @Test
    void looseTexturesTextAndPlainColorsShareOneDrawCall() {
        List<Texture2D> textures = IntStream.range(0, 8)
                .mapToObj(i -> new Texture2D(Art.quarters(8 + 9 * i, 16)))
                .toList();
        for (int i = 0; i < 64; i++) {
            Art.put(scene, textures.get(i % 8), i, i);
            scene.addChild(i % 2 == 0 ? new Label("n" + i, 10 + i % 3) : new LayerColor(Color4B.RED, 4, 4));
        }

        countAFrame();

        assertThat(gl.drawCalls()).isOne();
    }

    @Test
    void aTextureThatStopsRepeatingSharesTheDrawCallAgain() {
        Texture2D texture = new Texture2D(Art.quarters(8, 8));
        Art.put(scene, texture, 0, 0);
        Art.put(scene, Art.quarters(8, 8), 0, 0);
        texture.setRepeating(true);
        countAFrame();
        assertThat(gl.drawCalls()).isEqualTo(2);

        texture.setRepeating(false);
        countAFrame();

        assertThat(gl.drawCalls()).isOne();
    }

    @Test
    void framesThatEndOnTheirSheetsEdgeShareTheDrawCallAtAnyContentScale() {
        game.director().setContentScaleFactor(3);
        Art.put(scene, Art.quarters(8, 8), 0, 0);
        for (int width = 20; width < 60; width++) {
            Texture2D sheet = game.director().getTextureCache().addImage(Art.quarters(width, 3), "sheet" + width);
            Art.put(scene, new Sprite(sheet, new Rect(7 / 3f, 0, (width - 7) / 3f, 1)), 0, 0);
        }

        countAFrame();

        assertThat(gl.drawCalls()).isOne();
    }

    @Test
    void aStillFrameUploadsNothing() {
        crowd(100);
        scene.addChild(new Label("still", 20));
        countAFrame();
        assertThat(List.of(gl.bufferBytes(), gl.textureBytes())).doesNotContain(0L);

        countAFrame();

        assertThat(List.of(gl.bufferBytes(), gl.textureBytes())).containsOnly(0L);
        assertThat(gl.drawCalls()).isOne();
    }

    @Test
    void oneSpriteOfTenThousandUploadsOnlyWhatChangedOfIt() {
        Sprite sprite = crowd(10_000).get(4321);

        sprite.setPosition(5, 5);
        countAFrame();
        assertThat(gl.bufferBytes()).isEqualTo(POSITION_BYTES);

        sprite.setOpacity(9);
        countAFrame();
        assertThat(gl.bufferBytes()).isEqualTo(COLOR_BYTES);
    }

    @Test
    void removingOneSpriteOfTenThousandAndAddingAnotherUploadsOnlyThose() {
        Sprite sprite = crowd(10_000).get(3);

        sprite.removeFromParent();
        Sprite fainter = new Sprite(sprite.getTexture());
        fainter.setOpacity(9);
        scene.addChild(fainter);
        countAFrame();

        int indexBytes = 6 * Integer.BYTES;
        assertThat(gl.bufferBytes()).isEqualTo(2 * POSITION_BYTES + COLOR_BYTES + 2 * indexBytes);
        assertThat(gl.drawCalls()).isOne();
    }

    @Test
    void settingASpriteToWhatItIsUploadsNothing() {
        Sprite sprite = crowd(1000).get(3);

        sprite.setOpacity(255);
        countAFrame();

        assertThat(gl.bufferBytes()).isZero();
    }

    @Test
    void blinkingASpriteUploadsNoIndices() {
        Sprite sprite = crowd(1000).get(3);

        for (int blink = 0; blink < 4; blink++) {
            sprite.setVisible(!sprite.isVisible());
            countAFrame();
            assertThat(gl.bufferBytes()).isEqualTo(POSITION_BYTES);
        }
    }

    @Test
    void aChangingScoreUploadsNoGlyphAgainAndLeavesOtherSpritesAlone() {
        Label score = Art.put(scene, new Label("0123456789", 20), 0, 0);
        game.step();
        score.setString("0");
        crowd(1000);

        for (int points = 1; points < 1_000_000; points *= 7) {
            score.setString(Integer.toString(points));
            countAFrame();
            assertThat(gl.textureBytes()).isZero();
            assertThat(gl.bufferBytes()).isBetween(1L, 1000L);
        }
    }

    private List<Sprite> crowd(int count) {
        Texture2D texture = new Texture2D(Art.quarters(2, 2));
        List<Sprite> sprites = IntStream.range(0, count)
                .mapToObj(i -> Art.put(scene, texture, i % 480, i % 320))
                .toList();
        game.step();
        return sprites;
    }

    private void countAFrame() {
        gl.reset();
        game.step();
    }
}
