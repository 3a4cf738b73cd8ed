package dev.copra.tests.endurance;

import dev.copra.annotations.Key;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.transition.TransitionCrossFade;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionFlipX;
import dev.copra.transition.TransitionProgressRadialCW;
import dev.copra.transition.TransitionScene;
import dev.copra.ui.Button;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** A player who does anything at all, but never quits. */
final class Monkey {
    /** What the samples and their widgets listen for. Page Down turns the gallery's page. */
    private static final List<Key> KEYS = List.of(
            Key.LEFT, Key.RIGHT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE, Key.SPACE, Key.ENTER, Key.TAB, Key.BACKSPACE);

    private static final List<BiFunction<Float, Scene, TransitionScene>> TRANSITIONS = List.of(
            TransitionFade::new, TransitionCrossFade::new, TransitionFlipX::new, TransitionProgressRadialCW::new);

    private final SoakHost host;
    private final InputSink input;
    private final Director director;
    private final Random random;
    private Scene cover;
    private int framesAway;

    Monkey(SoakHost host, long seed) {
        this.host = host;
        input = host.game.input();
        director = host.director;
        random = new Random(seed);
        input.gamepadConnected(0, "A monkey's gamepad");
    }

    /** Does what comes before one frame. */
    void act() {
        if (framesAway > 0 && --framesAway == 0) {
            host.game.enterForeground();
        }
        Scene running = director.getRunningScene();
        if (running.isTreePaused()) {
            // The platformer freezes a scene that leaves, and does not expect it back from under a cover.
            running.resumeTree();
        }
        if (running.getClass().getSimpleName().equals("TitleScene")) {
            // The only Quit buttons are here.
            focusPlay(running);
            input.key(Key.ENTER, false);
            hit(Key.ENTER);
            return;
        }
        if (oneIn(3)) {
            play();
        }
        // Now and then it stays with one scene for long enough to get somewhere.
        boolean patient = director.getTotalFrames() / 3000 % 3 == 2;
        if (oneIn(patient ? 1000 : 40)) {
            changeScene();
        }
        if (oneIn(50)) {
            disturb();
        }
    }

    /** Has the driver compile, and the caches load, what even a short run would otherwise first meet halfway. */
    void seeEveryPage() {
        for (int frame = 1; frame <= 400; frame++) {
            act();
            if (frame % 8 == 0) {
                hit(Key.PAGE_DOWN);
            }
            host.step(1);
        }
    }

    /** Undoes all that stands between the game and a plain frame. */
    void letGo() {
        framesAway = 0;
        host.game.enterForeground();
        input.focusLost();
        input.focusGained();
        director.getDebugOverlay().setOpen(false);
        host.resize(SoakHost.WIDTH, SoakHost.HEIGHT);
    }

    private void play() {
        float x = random.nextFloat() * host.window().width();
        float y = random.nextFloat() * host.window().height();
        boolean down = random.nextBoolean();
        switch (random.nextInt(12)) {
            case 0, 1, 2, 3 -> {
                Key key = any(KEYS);
                input.key(key, down);
                input.keyStroke(new KeyStroke(key, oneIn(4), false, false, false, false));
            }
            case 4 -> input.mouseMoved(x, y);
            case 5 -> input.mouseButton(oneIn(5) ? MouseButton.RIGHT : MouseButton.LEFT, down);
            case 6 -> input.mouseScrolled(0, random.nextInt(7) - 3);
            case 7, 8 -> touch(x, y);
            case 9 -> input.gamepadButton(0, any(List.of(GamepadButton.values())), down);
            case 10 ->
                input.gamepadAxis(0, any(List.of(GamepadAxis.LEFT_X, GamepadAxis.LEFT_Y)), random.nextInt(3) - 1);
            default -> input.textTyped(Character.toString(' ' + random.nextInt(95)));
        }
    }

    private void touch(float x, float y) {
        input.touchBegan(1, x, y);
        if (oneIn(4)) {
            input.touchMoved(1, y, x);
        }
        if (oneIn(8)) {
            input.touchCancelled(1);
        } else {
            input.touchEnded(1, x, y);
        }
    }

    private void changeScene() {
        Scene running = director.getRunningScene();
        if (cover != null && cover.equals(running) && director.getSceneStackSize() > 1) {
            director.popScene(below -> any(TRANSITIONS).apply(0.1f, below));
        } else if (oneIn(8) && director.getSceneStackSize() == 1) {
            cover = new Scene();
            cover.addChild(new LayerColor(Color4B.BLUE));
            director.pushScene(any(TRANSITIONS).apply(0.1f, cover));
        } else {
            hit(oneIn(4) ? Key.ESCAPE : Key.PAGE_DOWN);
        }
    }

    private void disturb() {
        switch (random.nextInt(6)) {
            case 0, 1 -> {
                host.game.enterBackground();
                framesAway = 1 + random.nextInt(3);
            }
            case 2 -> {
                input.focusLost();
                input.focusGained();
            }
            case 3 -> host.resize(SoakHost.WIDTH - 16 * random.nextInt(3), SoakHost.HEIGHT - 16 * random.nextInt(3));
            case 4 -> {
                input.gamepadDisconnected(0);
                input.gamepadConnected(0, "A monkey's gamepad");
            }
            default -> {
                hit(Key.F12);
                hit(Key.F7);
                host.game.redraw();
                hit(Key.F12);
            }
        }
    }

    private static void focusPlay(Node node) {
        if (node instanceof Button button && button.getTitleText().equals("Play")) {
            button.requestFocus();
        }
        node.getChildren().forEach(Monkey::focusPlay);
    }

    private void hit(Key key) {
        input.key(key, true);
        input.key(key, false);
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
