package dev.copra.tests.drawing;

import static dev.copra.tests.drawing.Drawing.assertNear;
import static dev.copra.tests.drawing.Drawing.box;
import static dev.copra.tests.drawing.Drawing.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.action.MoveBy;
import dev.copra.event.EventListenerCustom;
import dev.copra.math.Color4B;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.EffectNode;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Clipping nodes and effect nodes. */
@CopraTest
class GroupsTest {
    private final TestGame game;
    private final Scene scene;

    GroupsTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void aStencilRunsItsActionsButIsNoChild() {
        Node stencil = box(Color4B.WHITE, 0, 0, 50, 50);
        ClippingNode clip = put(scene, new ClippingNode(stencil), 0, 0);
        clip.addChild(new LayerColor(Color4B.BLUE));
        clip.removeAllChildren();
        assertThat(clip.getChildren()).isEmpty();
        assertThat(clip.getChildrenCount()).isZero();
        clip.addChild(new LayerColor(Color4B.RED));
        stencil.runAction(new MoveBy(0.1f, 100, 0));
        game.advance(0.2);

        Screenshot shot = game.screenshot();
        assertThat(shot.colorAt(25, 25)).isEqualTo(Color4B.BLACK);
        assertThat(shot.colorAt(125, 25)).isEqualTo(Color4B.RED);
    }

    @Test
    void aMissingOrHiddenStencilShowsNothingOrInvertedEverything() {
        ClippingNode clip = put(scene, new ClippingNode(new LayerColor(Color4B.WHITE)), 0, 0);
        clip.addChild(new LayerColor(Color4B.RED));
        assertThat(game.screenshot().colorAt(9, 9)).isEqualTo(Color4B.RED);

        clip.getStencil().setVisible(false);
        assertThat(game.screenshot().colorAt(9, 9)).isEqualTo(Color4B.BLACK);

        clip.setStencil(null);
        clip.setInverted(true);
        assertThat(game.screenshot().colorAt(9, 9)).isEqualTo(Color4B.RED);
    }

    @Test
    void aGlobalZOrderDoesNotEscapeAClip() {
        ClippingNode clip = put(scene, new ClippingNode(box(Color4B.WHITE, 0, 0, 50, 50)), 0, 0);
        put(clip, new LayerColor(Color4B.RED), 0, 0).setGlobalZOrder(5);
        clip.addChild(new LayerColor(Color4B.GREEN));

        Screenshot shot = game.screenshot();
        assertThat(shot.colorAt(25, 25)).isEqualTo(Color4B.RED);
        assertThat(shot.colorAt(75, 25)).isEqualTo(Color4B.BLACK);
    }

    @Test
    void clipsNestEightDeepAndNoDeeper() {
        Node parent = scene;
        for (int depth = 0; depth < 8; depth++) {
            parent = put(parent, new ClippingNode(box(Color4B.WHITE, depth * 10, 0, 200, 50)), 0, 0);
        }
        parent.addChild(new LayerColor(Color4B.RED));
        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.colorAt(65, 9), shot.colorAt(75, 9), shot.colorAt(195, 9), shot.colorAt(205, 9)))
                .containsExactly(Color4B.BLACK, Color4B.RED, Color4B.RED, Color4B.BLACK);

        parent.addChild(new ClippingNode());
        assertThatThrownBy(game::screenshot).hasMessageContaining("8 deep").hasMessageContaining("EffectNode");
    }

    @Test
    void anEffectNodeFadesItsChildrenAsOnePicture() {
        EffectNode group = put(scene, new EffectNode(), 10, 0);
        group.addChild(box(Color4B.RED, 0, 0, 60, 50));
        group.addChild(box(Color4B.GREEN, 30, 0, 60, 50));
        group.setOpacity(102);

        Screenshot shot = game.screenshot();
        assertNear(shot.colorAt(20, 25), 102, 0, 0);
        assertNear(shot.colorAt(50, 25), 0, 102, 0);
        assertNear(shot.colorAt(50, 60), 0, 0, 0);
    }

    @Test
    void pausingTheListenersOfATreeReachesThoseOfItsHiddenParts() {
        List<String> heard = new ArrayList<>();
        Node stencil = new Node();
        stencil.addEventListener(new EventListenerCustom("ping", event -> heard.add("ping")));
        put(scene, new ClippingNode(stencil), 0, 0);
        EventDispatcher events = game.director().getEventDispatcher();

        events.pauseEventListenersForTarget(scene, true);
        events.dispatchCustomEvent("ping");
        assertThat(heard).isEmpty();

        events.resumeEventListenersForTarget(scene, true);
        events.dispatchCustomEvent("ping");
        assertThat(heard).containsExactly("ping");
    }

    @Test
    void clipsAndEffectsNestInEachOtherAtAnyFrameSize() {
        ClippingNode outer = put(scene, new ClippingNode(box(Color4B.WHITE, 0, 0, 100, 100)), 0, 0);
        EffectNode half = put(outer, new EffectNode(), 0, 0);
        half.setOpacity(128);
        EffectNode inner = put(half, new EffectNode(), 0, 0);
        put(inner, new ClippingNode(box(Color4B.WHITE, 50, 0, 100, 100)), 0, 0).addChild(new LayerColor(Color4B.RED));
        outer.addChild(box(Color4B.BLUE, 0, 80, 200, 50));

        for (int width : new int[] {480, 1000}) {
            game.resize(width, 320, 2);
            Screenshot shot = game.screenshot();
            assertNear(shot.colorAt(25, 25), 0, 0, 0);
            assertNear(shot.colorAt(75, 25), 128, 0, 0);
            assertNear(shot.colorAt(125, 25), 0, 0, 0);
            assertNear(shot.colorAt(25, 90), 0, 0, 255);
            assertNear(shot.colorAt(125, 90), 0, 0, 0);
        }
    }
}
