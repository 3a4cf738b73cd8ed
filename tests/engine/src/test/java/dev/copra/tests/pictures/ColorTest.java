package dev.copra.tests.pictures;

import static dev.copra.tests.pictures.Painting.assertNear;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.render.BlendFunc;
import dev.copra.render.BlendFunc.Factor;
import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ColorTest {
    private final TestGame game;
    private final Scene scene;

    ColorTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        game.director().setClearColor(new Color4B(100, 50, 200, 255));
    }

    @Test
    void tintMultipliesAndOpacityMixes() {
        Sprite sprite = Art.put(scene, Art.solid(20, 20, 0xc8ff64ff), 0, 0);

        sprite.setColor(new Color3B(255, 102, 51));
        assertNear(shown(), 200, 102, 20);
        sprite.setOpacity(51);
        assertNear(shown(), 40 + 80, 20.4 + 40, 4 + 160);
        sprite.setOpacity(0);
        assertNear(shown(), 100, 50, 200);
    }

    @Test
    void colorAndOpacityReachChildrenOnlyWhenTheyCascade() {
        Node parent = Art.put(scene, new Node(), 0, 0);
        Art.put(parent, Art.solid(20, 20, Art.WHITE), 0, 0);
        parent.setColor(Color3B.YELLOW);
        parent.setOpacity(153);

        assertNear(shown(), 255, 255, 255);
        parent.setCascadeColorEnabled(true);
        assertNear(shown(), 255, 255, 0);
        parent.setCascadeOpacityEnabled(true);
        assertNear(shown(), 153 + 40, 153 + 20, 80);
    }

    /** The sprite is (250, 100, 50) at an alpha of 0.4, so (100, 40, 20) once premultiplied. */
    @ParameterizedTest
    @CsvSource({
        "ONE, ONE_MINUS_SRC_ALPHA, 160, 70, 140",
        "SRC_ALPHA, ONE, 140, 66, 208",
        "ONE, ONE, 200, 90, 220",
        "ONE, ZERO, 100, 40, 20",
        "DST_COLOR, ZERO, 39, 8, 16",
        "ZERO, SRC_COLOR, 39, 8, 16",
        "ONE, ONE_MINUS_SRC_COLOR, 161, 82, 204",
        "ONE_MINUS_DST_COLOR, DST_ALPHA, 161, 82, 204",
        "SRC_ALPHA_SATURATE, ONE_MINUS_DST_ALPHA, 0, 0, 0"
    })
    void blendsAsItsFunctionSaysBetweenSpritesThatDoNot(Factor source, Factor behind, int red, int green, int blue) {
        Texture2D glass = new Texture2D(Art.solid(20, 20, 0xfa643266));
        Art.put(scene, glass, 40, 0);
        Art.put(scene, glass, 0, 0).setBlendFunc(new BlendFunc(source, behind));
        Art.put(scene, glass, 80, 0);

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(10, 10), red, green, blue);
        assertNear(shot.colorAt(50, 10), 160, 70, 140);
        assertNear(shot.colorAt(90, 10), 160, 70, 140);
    }

    @Test
    void theColorOfClearPixelsNeverShowsInAScaledEdge() {
        game.director().setClearColor(Color4B.BLACK);
        Art.put(scene, Art.image(2, 1, (x, y) -> x == 0 ? Art.RED : 0x00ff0000), 0, 0)
                .setScale(21);

        assertNear(game.screenshot().colorAt(20, 10), 255 * 11 / 21.0, 0, 0);
    }

    @Test
    void aLayerColorFillsItsRectangle() {
        game.director().setClearColor(Color4B.BLACK);
        scene.addChild(new LayerColor(Color4B.BLUE));
        Art.put(scene, new LayerColor(Color4B.RED, 31, 17), 5, 9);

        new Painting()
                .add(Art.solid(480, 320, Art.BLUE), 0, 0)
                .add(Art.solid(31, 17, Art.RED), 5, 9)
                .assertIsExactly(game.screenshot());
    }

    @Test
    void aLayerColorCountsItsAlphaOnceWhetherItCoversOrAdds() {
        LayerColor layer = Art.put(scene, new LayerColor(new Color4B(250, 100, 50, 102)), 0, 0);

        assertNear(shown(), 160, 70, 140);
        layer.setBlendFunc(new BlendFunc(Factor.SRC_ALPHA, Factor.ONE_MINUS_SRC_ALPHA));
        assertNear(shown(), 160, 70, 140);
        layer.setBlendFunc(BlendFunc.ADDITIVE);
        assertNear(shown(), 200, 90, 220);
    }

    private Color4B shown() {
        return game.screenshot().colorAt(10, 10);
    }
}
