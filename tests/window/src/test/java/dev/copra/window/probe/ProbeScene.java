package dev.copra.window.probe;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnKeyUp;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.render.GLView;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;

/** The picture, the reports and the commands of {@link Probe}. */
@GameScene
class ProbeScene extends Scene {
    private boolean reportsTicks;
    private boolean failing;

    @OnReady
    void build() {
        addChild(new LayerColor(Color4B.BLUE));
        addChild(new LayerColor(Color4B.RED, 40, 40));
    }

    void obey(String command) {
        Director director = getService(Director.class);
        switch (command) {
            case "count frames" -> System.out.println("frames " + director.getTotalFrames());
            case "measure" -> reportSize(director.getOpenGLView());
            case "is W down" ->
                System.out.println("W is down: " + getService(Input.class).isDown(Key.W));
            case "full screen" -> director.getOpenGLView().setFullScreen(true);
            case "windowed" -> director.getOpenGLView().setFullScreen(false);
            case "report ticks" -> reportsTicks = true;
            case "slow down" -> getService(Application.class).setAnimationInterval(1);
            case "end with 7" -> director.end(7);
            case "fail" -> failing = true;
            default -> throw new IllegalArgumentException(command);
        }
    }

    @OnUpdate
    void tick(float dt) {
        if (failing) {
            throw new IllegalStateException("a bug in the game");
        }
        if (reportsTicks) {
            System.out.println("tick " + dt);
        }
    }

    @OnEvent(GLView.EVENT_WINDOW_RESIZED)
    void reportSize(GLView view) {
        Size frame = view.getFrameSize();
        System.out.println("size " + (int) frame.width() + "x" + (int) frame.height() + " at " + view.getScaleX());
    }

    @OnKeyDown
    void reportPress(Key key) {
        System.out.println("down " + key);
    }

    @OnKeyUp
    void reportRelease(Key key) {
        System.out.println("up " + key);
    }

    @OnTap
    void reportTap(Touch touch) {
        System.out.println("tap " + Math.round(touch.getLocation().x()) + " "
                + Math.round(touch.getLocation().y()));
    }
}
