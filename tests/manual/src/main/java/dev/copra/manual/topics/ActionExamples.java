package dev.copra.manual.topics;

import dev.copra.action.FadeOut;
import dev.copra.action.MoveBy;
import dev.copra.action.RemoveSelf;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.action.Spawn;
import dev.copra.app.Director;
import dev.copra.math.Easings;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionSlideInL;
import dev.copra.transition.TransitionSlideInR;

final class ActionExamples {
    void leave(Node ship) {
        ship.runAction(new Sequence(
                new MoveBy(0.5f, 120, 0).easing(Easings.BACK_OUT),
                new Spawn(new FadeOut(0.3f), new ScaleTo(0.3f, 2)),
                new RemoveSelf()));
    }

    void changeScenes(Director director) {
        director.replaceScene(new TransitionFade(0.5f, new Level()));
        director.pushScene(new TransitionSlideInR(0.3f, new Options()));
        director.popScene(below -> new TransitionSlideInL(0.3f, below));
    }

    static class Level extends Scene {}

    static class Options extends Scene {}
}
