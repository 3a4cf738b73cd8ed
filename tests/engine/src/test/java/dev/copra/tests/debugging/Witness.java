package dev.copra.tests.debugging;

import dev.copra.annotations.Key;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.event.EventCustom;
import dev.copra.event.EventListener;
import dev.copra.event.EventListenerAcceleration;
import dev.copra.event.EventListenerController;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.event.EventListenerMouse;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.Input;
import dev.copra.math.Color4B;
import dev.copra.platform.internal.WallClock;
import dev.copra.render.GLView;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.spi.GameSettings;
import dev.copra.ui.TextField;
import java.util.List;
import java.util.function.Consumer;

/** A game that writes down all that it can learn of the world, with the frame in which it learnt it. */
final class Witness implements ApplicationDelegate {
    private final List<String> diary;
    private final Consumer<Director> eachFrame;
    private Director director;
    private TextField field;
    private int effect;

    Witness(List<String> diary) {
        this(diary, director -> {});
    }

    Witness(List<String> diary, Consumer<Director> eachFrame) {
        this.diary = diary;
        this.eachFrame = eachFrame;
    }

    @Override
    public GameSettings getSettings() {
        return GameSettings.of("witness")
                .withDesignResolution(480, 320, ResolutionPolicy.SHOW_ALL)
                .withSearchPaths("debugging");
    }

    @Override
    public boolean applicationDidFinishLaunching() {
        diary.clear();
        director = Director.getInstance();
        int runs = director.getPreferences().getIntegerForKey("runs");
        director.getPreferences().setIntegerForKey("runs", runs + 1);
        Application application = Application.getInstance();
        note("launch", runs, application.getCurrentLanguage(), application.getTargetPlatform());
        director.getService(Input.class).setAccelerometerEnabled(true);

        Scene scene = new Scene();
        LayerColor box = new LayerColor(Color4B.RED, 20, 20);
        scene.addChild(box, 0, "box");
        field = new TextField("", 100);
        field.setPosition(60, 300);
        field.setOnChange(text -> note("text", text));
        scene.addChild(field);
        scene.scheduleUpdate(dt -> {
            box.setPosition(director.getRandom().nextInt(200), 100);
            note(
                    "frame",
                    dt,
                    box.getPositionX(),
                    SimpleAudioEngine.getInstance().isEffectPlaying(effect));
            eachFrame.accept(director);
        });
        listen();
        director.runWithScene(scene);
        return true;
    }

    @Override
    public void applicationDidEnterBackground() {
        note("background");
    }

    @Override
    public void applicationWillEnterForeground() {
        note("foreground");
    }

    private void obey(Key key) {
        switch (key) {
            case S -> effect = SimpleAudioEngine.getInstance().playEffect("blip.wav");
            case L -> director.getAssetLoader().preload("dot.png", "blip.wav").onProgress(any -> note("loaded"));
            case P -> director.runOnGameThread(() -> note("posted"));
            case N -> note("time", director.getService(WallClock.class).millis());
            case W -> director.getOpenGLView().setFrameSize(300, 200);
            case T, Q -> {
                field.setPasswordEnabled(key == Key.Q);
                field.attachWithIME();
            }
            case X -> throw new IllegalStateException("the bug");
            default -> {}
        }
    }

    private void listen() {
        EventListenerKeyboard keys = new EventListenerKeyboard();
        keys.setOnKeyPressed((key, event) -> {
            note("down", key);
            obey(key);
        });
        keys.setOnKeyReleased((key, event) -> note("up", key));
        EventListenerMouse mouse = new EventListenerMouse();
        mouse.setOnMouseDown(event -> note("click", event.getMouseButton(), event.getLocation()));
        mouse.setOnMouseUp(event -> note("unclick", event.getMouseButton()));
        mouse.setOnMouseScroll(event -> note("scroll", event.getScrollX(), event.getScrollY()));
        EventListenerTouchOneByOne touches = new EventListenerTouchOneByOne();
        touches.setOnTouchBegan((touch, event) -> note("touch", touch.getLocation()));
        touches.setOnTouchMoved((touch, event) -> note("drag", touch.getLocation()));
        touches.setOnTouchEnded((touch, event) -> note("lift", touch.getLocation()));
        touches.setOnTouchCancelled((touch, event) -> note("cancel"));
        EventListenerController pads = new EventListenerController();
        pads.setOnConnected(event -> note("pad", event.getController().getDeviceName()));
        pads.setOnDisconnected(event -> note("unplugged"));
        pads.setOnKeyDown(event -> note("button", event.getButton()));
        pads.setOnAxisEvent(event -> note("axis", event.getController().getAxis(event.getAxis())));
        EventListener tilt = new EventListenerAcceleration((reading, event) -> note("tilt", reading));
        for (EventListener listener : List.of(keys, mouse, touches, pads, tilt)) {
            director.getEventDispatcher().addEventListenerWithFixedPriority(listener, -1);
        }
        GLView view = director.getOpenGLView();
        on(GLView.EVENT_WINDOW_RESIZED, () -> note("view", view.getFrameSize(), view.getRetinaFactor()));
        on(GLView.EVENT_WINDOW_RESIZED, () -> note("safe", director.getSafeAreaRect()));
        on(GLView.EVENT_WINDOW_UNFOCUSED, () -> note("unfocused"));
        on(GLView.EVENT_WINDOW_FOCUSED, () -> note("focused"));
        on(EventCustom.RENDERER_RECREATED, () -> note("context"));
    }

    private void on(String event, Runnable action) {
        director.getEventDispatcher().addCustomEventListener(event, any -> action.run());
    }

    private boolean note(Object... words) {
        StringBuilder line = new StringBuilder().append(director.getTotalFrames());
        for (Object word : words) {
            line.append(' ').append(word);
        }
        return diary.add(line.toString());
    }
}
