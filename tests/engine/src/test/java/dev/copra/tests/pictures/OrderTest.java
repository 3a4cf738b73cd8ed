package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color4B;
import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import org.junit.jupiter.api.Test;

@CopraTest
class OrderTest {
    private final TestGame game;
    private final Scene scene;

    OrderTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void siblingsDrawByZAndThenByArrival() {
        Sprite red = square(scene, Art.RED, 1);
        Sprite green = square(scene, Art.GREEN, 0);
        assertThat(front()).isEqualTo(Color4B.RED);

        square(scene, Art.BLUE, 1);
        assertThat(front()).isEqualTo(Color4B.BLUE);
        green.setLocalZOrder(1);
        assertThat(front()).isEqualTo(Color4B.GREEN);
        scene.reorderChild(red, 1);
        assertThat(front()).isEqualTo(Color4B.RED);
    }

    @Test
    void aChildBelowZeroDrawsBehindItsParentButNotItsParentsSiblings() {
        square(scene, Art.BLUE, 0);
        Sprite parent = square(scene, Art.RED, 0);
        square(parent, Art.GREEN, -5);

        assertThat(front()).isEqualTo(Color4B.RED);
        parent.setOpacity(0);
        assertThat(front()).isEqualTo(Color4B.GREEN);
    }

    @Test
    void globalZOverridesTheTreeAndIsNotInherited() {
        Sprite parent = square(scene, Art.RED, 0);
        square(parent, Art.GREEN, 0);
        Sprite sibling = square(scene, Art.BLUE, 9);

        parent.setGlobalZOrder(0.25f);
        assertThat(front()).isEqualTo(Color4B.RED);
        parent.setGlobalZOrder(-0.0f);
        assertThat(front()).isEqualTo(Color4B.BLUE);
        sibling.setGlobalZOrder(-0.5f);
        assertThat(front()).isEqualTo(Color4B.GREEN);
    }

    @Test
    void aLabelsGlobalZLiftsItsGlyphs() {
        Label label = Art.put(scene, new Label("H", 100), 0, 0);
        Screenshot alone = game.screenshot();
        scene.addChild(new LayerColor(Color4B.BLACK));
        new Painting().assertIsExactly(game.screenshot());

        label.setGlobalZOrder(1);

        game.screenshot().assertMatches(alone, 0);
    }

    @Test
    void aHiddenNodeHidesItsSubtreeAndComesBackWhereItHasMoved() {
        Sprite parent = square(scene, Art.RED, 0);
        Art.put(parent, Art.solid(20, 20, Art.GREEN), 30, 0).setGlobalZOrder(1);
        game.screenshot();

        parent.setVisible(false);
        parent.setPosition(100, 50);
        new Painting().assertIsExactly(game.screenshot());
        parent.setVisible(true);

        new Painting()
                .add(Art.solid(20, 20, Art.RED), 100, 50)
                .add(Art.solid(20, 20, Art.GREEN), 130, 50)
                .assertIsExactly(game.screenshot());
    }

    @Test
    void onlyTheRunningSceneShows() {
        square(scene, Art.RED, 0);
        game.director().pushScene(new Scene());
        game.step();
        assertThat(front()).isEqualTo(Color4B.BLACK);

        game.director().popScene();
        game.step();
        assertThat(front()).isEqualTo(Color4B.RED);
    }

    private static Sprite square(Node parent, int color, int z) {
        Sprite square = new Sprite(new Texture2D(Art.solid(20, 20, color)));
        square.setLocalZOrder(z);
        return Art.put(parent, square, 0, 0);
    }

    private Color4B front() {
        return game.screenshot().colorAt(10, 10);
    }
}
