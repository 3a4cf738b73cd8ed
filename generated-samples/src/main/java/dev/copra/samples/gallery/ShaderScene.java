package dev.copra.samples.gallery;

import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.asset.FileUtils;
import dev.copra.render.GLProgram;
import dev.copra.render.GLProgramState;
import dev.copra.scene.EffectNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** A shader on one sprite, and another on a whole group. */
@GameScene
class ShaderScene extends Scene {
    @OnReady
    void populate(FileUtils files) {
        GLProgramState wave = new GLProgramState(new GLProgram(files, "gallery/drawing/wave.fsh"));
        wave.setUniformFloat("depth", 0.025f);
        Sprite waving = new Sprite("hello/logo.png");
        waving.setGLProgramState(wave);
        waving.setPosition(260, 300);
        addChild(waving);

        EffectNode oldFilm = new EffectNode();
        oldFilm.setGLProgramState(new GLProgramState(new GLProgram(files, "gallery/drawing/sepia.fsh")));
        for (String name : List.of("rock-3", "ship", "rock-2")) {
            Sprite sprite = new Sprite("shooter/" + name + ".png");
            sprite.setPosition(540 + 120 * oldFilm.getChildrenCount(), 300);
            sprite.runAction(new RepeatForever(new RotateBy(8, 360)));
            oldFilm.addChild(sprite);
        }
        addChild(oldFilm);
    }
}
