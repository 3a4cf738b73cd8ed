package dev.copra.manual.topics;

import dev.copra.asset.FileUtils;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.render.GLProgram;
import dev.copra.render.GLProgramState;
import dev.copra.scene.Camera2D;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.Node;
import dev.copra.scene.ParallaxNode;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

abstract class DrawingExamples extends Scene {
    void scroll(Node level, Node hero, Node score, Node hills) {
        Camera2D camera = new Camera2D(); // its children are the world
        camera.addChild(level);
        camera.setZoom(2);
        camera.setBounds(level.getBoundingBox());
        camera.follow(hero, 0.15f); // with a lag, in seconds
        addChild(camera);
        addChild(score); // beside the camera, so it stays put

        ParallaxNode backdrop = new ParallaxNode();
        backdrop.addChild(hills, 0, new Vec2(0.3f, 0.1f), Vec2.ZERO); // crosses the screen at 30% of the world's speed
        camera.addChild(backdrop, -1);
    }

    void clip(Node sea) {
        ClippingNode window = new ClippingNode(new Sprite("porthole.png"));
        window.setAlphaThreshold(0.5f); // without it the stencil's whole rectangle counts
        window.addChild(sea);
    }

    void paint(Node brush) {
        RenderTexture canvas = new RenderTexture(256, 256);
        canvas.clear(Color4B.WHITE);
        canvas.draw(brush); // at once; the texture's bottom left is the world's origin
        canvas.saveToFile("picture.png"); // under the save folder
        canvas.setOnContentLost(this::paintAgain);
    }

    abstract void paintAgain();

    void shade(Sprite sprite, FileUtils files) {
        GLProgramState wave = new GLProgramState(new GLProgram(files, "wave.fsh"));
        wave.setUniformFloat("depth", 0.02f);
        sprite.setGLProgramState(wave); // or on an EffectNode, for all that lies under it
    }
}
