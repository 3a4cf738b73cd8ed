package dev.copra.manual.topics;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnKeyDown;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.scene.Node;

@GameNode
class AudioExamples extends Node {
    @OnEnter
    void start(SimpleAudioEngine audio) {
        audio.preloadEffect("jump.wav");
        audio.playBackgroundMusic("tune.ogg", true);
    }

    @OnKeyDown(Key.SPACE)
    void jump(SimpleAudioEngine audio) {
        audio.playEffect("jump.wav");
    }
}
