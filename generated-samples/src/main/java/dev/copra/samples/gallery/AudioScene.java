package dev.copra.samples.gallery;

import dev.copra.action.FadeIn;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnExit;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.math.Color4B;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.text.Label;

/** One effect at eight pitches, panned from left to right, over a loop of music. */
@GameScene
class AudioScene extends Scene {
    private static final String CHIME = "gallery/audio/chime.wav";
    private static final int[] SEMITONES = {0, 2, 4, 5, 7, 9, 11, 12};

    private final Label status = new Label("", 24);

    @OnReady
    void build(SimpleAudioEngine audio) {
        audio.preloadEffect(CHIME);
        for (int i = 0; i < SEMITONES.length; i++) {
            addChild(new Bar(i));
        }
        status.setPosition(480, 70);
        addChild(status);
    }

    @OnEnter
    void startMusic(SimpleAudioEngine audio) {
        audio.playBackgroundMusic("gallery/audio/loop.wav", true);
        status.setString("Tap a bar. M pauses the music.");
    }

    @OnKeyDown(Key.M)
    void toggleMusic(SimpleAudioEngine audio) {
        if (audio.isBackgroundMusicPlaying()) {
            audio.pauseBackgroundMusic();
            status.setString("Tap a bar. M resumes the music.");
        } else {
            audio.resumeBackgroundMusic();
            status.setString("Tap a bar. M pauses the music.");
        }
    }

    @OnExit
    void stopMusic(SimpleAudioEngine audio) {
        audio.stopBackgroundMusic();
    }

    @GameNode
    static class Bar extends LayerColor {
        private final int index;

        Bar(int index) {
            super(new Color4B(250 - 24 * index, 110 + 14 * index, 90 + 22 * index, 255), 80, 380 - 24 * index);
            this.index = index;
            setPosition(90 + 100 * index, 140 + 12 * index);
        }

        @OnTap
        void strike(SimpleAudioEngine audio) {
            float pitch = (float) Math.pow(2, SEMITONES[index] / 12.0);
            audio.playEffect(CHIME, false, pitch, index / 3.5f - 1);
            setOpacity(120);
            runAction(new FadeIn(0.4f));
        }
    }
}
