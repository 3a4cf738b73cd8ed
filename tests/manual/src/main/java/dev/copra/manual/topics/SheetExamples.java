package dev.copra.manual.topics;

import dev.copra.action.Animate;
import dev.copra.action.RepeatForever;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnReady;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.render.Animation;
import dev.copra.render.AnimationCache;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.scene.Sprite;
import java.util.List;

@GameNode
@SuppressWarnings("ReferenceEquality") // A node is only ever equal to itself.
class SheetExamples extends Sprite {
    @OnReady
    void populate(SpriteFrameCache frames, AnimationCache animations) {
        frames.addSpriteFramesWithFile("crab.json");
        Sprite crab = new Sprite("#crab 0");
        crab.runAction(new RepeatForever(new Animate(animations.requireAnimation("crab/walk"))));
        addChild(crab);
    }

    void blink(Sprite sprite, SpriteFrame open, SpriteFrame shut) {
        Animation blink = new Animation(List.of(open, shut), 0.1f);
        blink.getFrames().get(0).setDelayUnits(12);
        sprite.runAction(new Animate(blink));
    }

    @OnEvent
    void step(Animate.FrameDisplayed event, SimpleAudioEngine audio) {
        if (event.target() == this && event.userInfo().containsKey("footstep")) {
            audio.playEffect("step.wav");
        }
    }
}
