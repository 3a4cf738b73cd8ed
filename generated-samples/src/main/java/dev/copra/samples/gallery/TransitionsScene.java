package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.transition.TransitionCrossFade;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionJumpZoom;
import dev.copra.transition.TransitionMoveInT;
import dev.copra.transition.TransitionProgressRadialCW;
import dev.copra.transition.TransitionRotoZoom;
import dev.copra.transition.TransitionScene;
import dev.copra.transition.TransitionShrinkGrow;
import dev.copra.transition.TransitionSlideInR;
import dev.copra.transition.TransitionZoomFlipX;
import java.util.List;
import java.util.function.BiFunction;

/** Each tap leads to another such scene, through the next of the transitions. */
@GameScene
class TransitionsScene extends Scene {
    private static final List<BiFunction<Float, Scene, TransitionScene>> TRANSITIONS = List.of(
            TransitionSlideInR::new,
            TransitionCrossFade::new,
            TransitionProgressRadialCW::new,
            TransitionZoomFlipX::new,
            TransitionFade::new,
            TransitionMoveInT::new,
            TransitionJumpZoom::new,
            TransitionRotoZoom::new,
            TransitionShrinkGrow::new);

    private final int page;

    TransitionsScene() {
        this(0);
    }

    TransitionsScene(int page) {
        this.page = page;
    }

    @OnReady
    void populate() {
        addChild(new LayerColor(page % 2 == 0 ? new Color4B(30, 80, 130, 255) : new Color4B(150, 70, 50, 255)));
        Label text = new Label("Page " + (page + 1) + ": tap for the next", 44);
        text.setPosition(480, 300);
        addChild(text);
    }

    @OnTap
    void turn(Director director) {
        director.replaceScene(TRANSITIONS.get(page % TRANSITIONS.size()).apply(0.8f, new TransitionsScene(page + 1)));
    }
}
