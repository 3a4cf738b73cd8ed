package dev.copra.manual.topics;

import com.example.coconuts.Res;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.render.SpriteFrameCache;
import dev.copra.scene.Sprite;

final class BuildingExamples {
    Sprite useConstants(SpriteFrameCache frames, SimpleAudioEngine audio) {
        frames.addSpriteFramesWithFile(Res.Sheets.CRAB_JSON);
        Sprite crab = new Sprite(Res.Frames.CRAB_0);
        audio.playEffect(Res.Sounds.JUMP_WAV);
        return crab;
    }
}
