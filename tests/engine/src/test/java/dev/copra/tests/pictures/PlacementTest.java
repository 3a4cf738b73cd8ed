package dev.copra.tests.pictures;

import static java.lang.Math.tan;
import static java.lang.Math.toRadians;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.awt.geom.AffineTransform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class PlacementTest {
    private static final Image FLAG = Art.quarters(80, 48);

    private final TestGame game;
    private final Scene scene;
    private final Sprite sprite = new Sprite(new Texture2D(FLAG));

    PlacementTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        sprite.setPosition(240, 160);
        scene.addChild(sprite);
    }

    @Test
    void aSpriteIsCentredOnItsPositionPixelForPixel() {
        new Painting().add(FLAG, 200, 136).assertIsExactly(game.screenshot());
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 240, 160", "1, 1, 160, 112", "0.25, 1, 220, 112", "-1, 2, 320, 64"})
    void theAnchorLiesOnThePosition(float anchorX, float anchorY, int left, int bottom) {
        sprite.setAnchorPoint(anchorX, anchorY);

        new Painting().add(FLAG, left, bottom).assertIsExactly(game.screenshot());
    }

    @Test
    void anIgnoredAnchorPlacesTheCornerButStillIsThePivot() {
        sprite.setIgnoreAnchorPointForPosition(true);
        sprite.setScale(2);

        new Painting().add(FLAG, 200, 136, 160, 96).assertIsAwayFromEdges(game.screenshot());
    }

    @ParameterizedTest
    @CsvSource({
        "90, 1, 1, 0, 0",
        "-30, 1, 1, 0, 0",
        "0, 2, -0.5, 0, 0",
        "0, 1, 1, 30, 0",
        "0, 1, 1, 0, -25",
        "200, -1.5, 0.75, 15, 10"
    })
    void skewsThenScalesThenTurnsClockwise(float degrees, float scaleX, float scaleY, float skewX, float skewY) {
        game.screenshot();
        sprite.setRotation(degrees);
        sprite.setScale(scaleX, scaleY);
        sprite.setSkewX(skewX);
        sprite.setSkewY(skewY);

        AffineTransform expected = AffineTransform.getTranslateInstance(240, 160);
        expected.rotate(-toRadians(degrees));
        expected.scale(scaleX, scaleY);
        expected.shear(tan(toRadians(skewX)), tan(toRadians(skewY)));
        expected.translate(-40, -24);
        new Painting().add(FLAG, expected).assertIsAwayFromEdges(game.screenshot());
    }

    @Test
    void descendantsFollowAnAncestorThatChangesLater() {
        Node group = Art.put(sprite, new Node(), 90, 10);
        group.setScale(0.5f, 1);
        Art.put(group, FLAG, 20, 30).setRotation(45);
        game.screenshot();

        sprite.setRotation(-20);

        AffineTransform parent = AffineTransform.getTranslateInstance(240, 160);
        parent.rotate(toRadians(20));
        parent.translate(-40, -24);
        AffineTransform child = new AffineTransform(parent);
        child.translate(90, 10);
        child.scale(0.5, 1);
        child.translate(20, 30);
        child.rotate(-toRadians(45));
        new Painting().add(FLAG, parent).add(FLAG, child).assertIsAwayFromEdges(game.screenshot());
    }

    @Test
    void flipsMirrorThePictureAndLeaveTheChildren() {
        Art.put(sprite, FLAG, 100, 0);

        sprite.setFlippedX(true);
        new Painting().add(FLAG, 280, 136, -80, 48).add(FLAG, 300, 136).assertIsExactly(game.screenshot());
        sprite.setFlippedY(true);
        new Painting().add(FLAG, 280, 184, -80, -48).add(FLAG, 300, 136).assertIsExactly(game.screenshot());
    }

    @Test
    void anotherContentSizeStretchesThePicture() {
        sprite.setContentSize(160, 24);

        new Painting().add(FLAG, 160, 148, 160, 24).assertIsAwayFromEdges(game.screenshot());
    }

    @Test
    void aRectangleCountsFromTheTopLeftOfItsTexture() {
        sprite.setTextureRect(new Rect(30, 4, 20, 30));

        Image cut = Art.image(20, 30, (x, y) -> FLAG.getPixel(30 + x, 4 + y));
        new Painting().add(cut, 230, 145).assertIsExactly(game.screenshot());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTrimmedFrameStandsWhereItWasCutFromAlsoWhenFlipped(boolean rotated) {
        Image sheet = Art.image(128, 128, (x, y) -> {
            int column = rotated ? y - 6 : x - 10;
            int row = rotated ? 47 - (x - 10) : y - 6;
            return column >= 0 && column < 80 && row >= 0 && row < 48 ? FLAG.getPixel(column, row) : Art.WHITE;
        });

        sprite.setSpriteFrame(new SpriteFrame(
                new Texture2D(sheet), new Rect(10, 6, 80, 48), rotated, new Vec2(7, -5), new Size(100, 60)));

        new Painting().add(FLAG, 207, 131).assertIsExactly(game.screenshot());
        sprite.setFlippedX(true);
        new Painting().add(FLAG, 273, 131, -80, 48).assertIsExactly(game.screenshot());
    }

    @Test
    void aContentScaleOfTwoShowsEachPixelOnAHiDpiScreen() {
        game.resize(480, 320, 2);
        game.director().setContentScaleFactor(2);

        sprite.initWithTexture(game.director().getTextureCache().addImage(FLAG, "flag"), new Rect(10, 0, 30, 24));

        Image cut = Art.image(60, 48, (x, y) -> FLAG.getPixel(20 + x, y));
        new Painting().add(cut, 450, 296).assertIsExactly(game.screenshot());
    }
}
