package com.example.coconuts;

import dev.copra.action.CallFunc;
import dev.copra.action.MoveTo;
import dev.copra.action.RemoveSelf;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnReady;
import dev.copra.math.Easings;
import dev.copra.scene.Sprite;

@GameNode
final class Coconut extends Sprite {
    record Landed() {}

    Coconut(float x) {
        super(Res.Images.LOGO_PNG);
        setScale(0.4f);
        setPosition(x, 680);
    }

    @OnReady
    void fall() {
        runAction(new RepeatForever(new RotateBy(2, 360)));
        runAction(new Sequence(
                new MoveTo(2.5f, getPositionX(), Beach.SAND).easing(Easings.SINE_IN),
                new CallFunc(() -> post(new Landed())),
                new RemoveSelf()));
    }
}
