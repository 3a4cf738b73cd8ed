package dev.copra.testing;

import dev.copra.annotations.Key;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.event.Input;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GameSetup;
import dev.copra.testing.internal.TestPlatform;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game that a test plays by hand. Time passes only in {@link #step()} and {@link #advance}; input reaches the game's
 * listeners at once. Positions are in points of the design, from the bottom left, as a scene's children have them.
 *
 * <p>The game launches at the first call that needs it to, so that {@link #provide} can come first. It then plays one
 * frame in which no time passes, and its first scene is running. Whatever the game throws reaches the test.
 *
 * <p>{@link CopraTest} supplies one to each test. Elsewhere, {@link #open()} one and close it. Each call makes this the
 * calling thread's game; it must not be called from two threads at once.
 */
public final class TestGame implements AutoCloseable {
    private final GameDriver driver;
    private int fingers;

    private TestGame(GameDriver driver) {
        this.driver = driver;
    }

    /** Opens an empty game of 480 by 320 points. */
    public static TestGame open() {
        return builder().open();
    }

    /** Opens the game of a {@code @GameDelegate} class or an {@code ApplicationDelegate}. */
    public static TestGame open(Class<?> delegate) {
        return builder().delegate(delegate).open();
    }

    /** Starts to describe a game with more settings than {@link #open(Class)} takes. */
    public static Builder builder() {
        return new Builder();
    }

    /** Replaces a service. This one wins over what the game itself provides, also after a {@link #restart()}. */
    public <T> void provide(Class<T> type, T service) {
        driver.pin(type, service);
    }

    /** Returns the Director of the launched game. {@code Director.getInstance()} gives it without launching. */
    public Director director() {
        return driver.director();
    }

    /** Returns the seed of the game's random numbers. */
    public long seed() {
        return driver.seed();
    }

    /** Puts a scene in place of the running one, in a frame in which no time passes, and returns it. */
    public <S extends Scene> S show(S scene) {
        driver.show(scene);
        return scene;
    }

    /** Plays one frame, as long as the game's animation interval. */
    public void step() {
        step(1);
    }

    /** Plays frames of the game's animation interval. In the background, time passes without frames. */
    public void step(int frames) {
        checkFrames(frames);
        for (int frame = 0; frame < frames && !hasEnded(); frame++) {
            driver.frame(driver.frameIntervalNanos());
        }
    }

    /** Plays frames of {@code dt} seconds each. */
    public void step(int frames, double dt) {
        checkFrames(frames);
        long nanos = toNanos(dt);
        for (int frame = 0; frame < frames && !hasEnded(); frame++) {
            driver.frame(nanos);
        }
    }

    /** Lets exactly so many seconds pass, in frames as near to the game's animation interval as divides them. */
    public void advance(double seconds) {
        long left = toNanos(seconds);
        while (!hasEnded() && left > 0) {
            long frames = Math.max(1, Math.round((double) left / driver.frameIntervalNanos()));
            long nanos = left / frames;
            driver.frame(nanos);
            left -= nanos;
        }
    }

    /**
     * Plays frames until a condition holds, which is asked before each, and returns the seconds that passed.
     *
     * @throws AssertionError if it does not hold within so many seconds of the game's time, or the game ends first
     */
    public double advanceUntil(BooleanSupplier condition, double seconds) {
        long limit = toNanos(seconds);
        long passed = 0;
        while (!hasEnded() && !condition.getAsBoolean()) {
            if (passed == limit) {
                throw new AssertionError(
                        "The condition did not hold within " + seconds + " seconds of the game's time.");
            }
            long nanos = Math.min(limit - passed, Math.max(1, driver.frameIntervalNanos()));
            driver.frame(nanos);
            passed += nanos;
        }
        if (hasEnded() && !condition.getAsBoolean()) {
            throw new AssertionError("The game ended after " + passed / 1e9 + " seconds, before the condition held.");
        }
        return passed / 1e9;
    }

    /** Touches a point and lets go, with no frame in between. */
    public void tap(float x, float y) {
        touch(x, y).lift();
    }

    /**
     * Taps the middle of a node. As for a player, whatever lies in front of it there gets the tap first.
     *
     * @throws AssertionError if the node is not running, or its middle is off the screen
     */
    public void tap(Node node) {
        Vec2 middle = SceneSearch.middleOf(node, driver.running());
        tap(middle.x(), middle.y());
    }

    /** Puts another finger down, and returns it to be moved and lifted. */
    public Finger touch(float x, float y) {
        return new Finger(driver, fingers++, x, y);
    }

    /** Returns the mouse. Its left button is a touch as well. */
    public Mouse mouse() {
        return new Mouse(driver);
    }

    /** Presses a key, and holds it until {@link #release}. */
    public void press(Key key) {
        driver.send(input -> {
            boolean editing = driver.window().text().isActive();
            input.key(key, true);
            if (editing) {
                input.keyStroke(stroke(key, false));
            }
        });
    }

    /** Repeats a held key once, as a keyboard does after a while. Only a text field hears it. */
    public void repeat(Key key) {
        driver.send(input -> input.keyStroke(stroke(key, true)));
    }

    /** Presses keys in order and lets go of them in reverse, as for {@code LEFT_CONTROL, V}. It types no text. */
    public void hit(Key... keys) {
        for (Key key : keys) {
            press(key);
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            release(keys[i]);
        }
    }

    /** Types a text into the field that is being edited, one code point at a time. It presses no keys. */
    public void type(String text) {
        text.codePoints().forEach(codePoint -> driver.send(input -> input.textTyped(Character.toString(codePoint))));
    }

    /** Shows unfinished text, as an input method does. {@link #type} takes its place, and an empty text withdraws it. */
    public void compose(String text) {
        driver.send(input -> input.textComposing(text, text.length()));
    }

    /** Returns the text on the game's own clipboard, which is not the system's. It is empty after a restart. */
    public String clipboard() {
        return driver.window().clipboard();
    }

    /** Puts a text on the game's clipboard. */
    public void setClipboard(String text) {
        driver.window().setClipboard(text);
    }

    /** Lets go of a key. */
    public void release(Key key) {
        driver.send(input -> input.key(key, false));
    }

    /** Plugs a gamepad in under a number from 0 to 15, and returns it. */
    public Gamepad connectGamepad(int number) {
        return new Gamepad(driver, number);
    }

    /** Switches to another window, which lets go of all that is held. The game goes on running. */
    public void loseFocus() {
        driver.send(InputSink::focusLost);
    }

    /** Switches back to the game's window. */
    public void gainFocus() {
        driver.send(InputSink::focusGained);
    }

    /** Sends the game to the background, as minimising its window does. */
    public void background() {
        driver.call(HostedGame::enterBackground);
    }

    /** Brings the game back from the background. */
    public void foreground() {
        driver.call(HostedGame::enterForeground);
    }

    /** Resizes the frame, as a player does, at one pixel to the frame unit. */
    public void resize(int width, int height) {
        resize(width, height, 1);
    }

    /** Resizes the frame, with so many pixels to the frame unit: 2 for a typical HiDPI screen. */
    public void resize(int width, int height, float pixelRatio) {
        driver.resize(width, height, pixelRatio);
    }

    /** Lets a phone's notch and system bars reach into the frame from each side, in frame units. */
    public void setSafeInsets(int left, int top, int right, int bottom) {
        driver.call(game -> game.setSafeInsets(left, top, right, bottom));
    }

    /** Gives the accelerometer a reading, if the game has enabled it: (0, -1, 0) is a phone held upright. */
    public void tilt(float x, float y, float z) {
        driver.send(input -> input.accelerated(x, y, z));
    }

    /**
     * Returns the one node of a class in the running scene, which may be the scene itself.
     *
     * @throws AssertionError with the tree of nodes, if there is none or more than one
     */
    public <N extends Node> N find(Class<N> type) {
        return search().one(type, null);
    }

    /** Returns the one node with a name, as {@link #find(Class)} does. */
    public Node find(String name) {
        return find(Node.class, name);
    }

    /** Returns the one node of a class with a name, as {@link #find(Class)} does. */
    public <N extends Node> N find(Class<N> type, String name) {
        return search().one(type, name);
    }

    /** Returns the running scene's nodes of a class, visible or not, each parent before its children. */
    public <N extends Node> List<N> findAll(Class<N> type) {
        return search().all(type, null);
    }

    /** Returns the running scene's nodes with a name, visible or not, each parent before its children. */
    public List<Node> findAll(String name) {
        return search().all(Node.class, name);
    }

    /**
     * Draws the game as it is now, without letting time pass. This alone needs OpenGL: on a machine without it the test
     * is skipped here, or fails if the environment has {@code CI=true}.
     */
    public Screenshot screenshot() {
        Image image = driver.capture();
        return new Screenshot(image, FrameMapping.of(director().getOpenGLView()));
    }

    /**
     * Returns the effects and music that the game has started since its launch, in order, by the file names it gave. A
     * test makes no sound.
     */
    public List<String> playedSounds() {
        return driver.playedSounds();
    }

    /** Returns whether the game has refused to launch or has ended. It has then shut down, and ignores input and time. */
    public boolean hasEnded() {
        return driver.hasEnded();
    }

    /** Shuts the game down and starts afresh with the same saves, seed and provided services. It launches lazily again. */
    public void restart() {
        driver.restart();
    }

    /**
     * Restarts the game, and records its input and frames until the next restart, as {@code -Dcopra.record} does. What
     * the test does to the game directly, such as {@link #show}, is not in the recording.
     */
    public void startRecording(Path file) {
        driver.startRecording(file);
    }

    /**
     * Restarts the game with a recording's seed, language, frame and preferences, and plays all of it. The test then
     * goes on from where that leaves the game.
     */
    public Replayed replay(Path file) {
        return replay(file, () -> {});
    }

    /** Plays only the first frames of a recording, and otherwise does what {@link #replay(Path)} does. */
    public Replayed replay(Path file, int frames) {
        checkFrames(frames);
        return new Replayed(driver.replay(file, frames, () -> {}));
    }

    /** Does what {@link #replay(Path)} does, with a check after each frame. That may look, but not step or press. */
    public Replayed replay(Path file, Runnable afterEachFrame) {
        return new Replayed(driver.replay(file, Long.MAX_VALUE, afterEachFrame));
    }

    /** Shuts the game down and removes its saves. */
    @Override
    public void close() {
        driver.close();
    }

    GameDriver driver() {
        return driver;
    }

    private KeyStroke stroke(Key key, boolean repeat) {
        Input held = director().getService(Input.class);
        return new KeyStroke(
                key,
                held.isDown(Key.LEFT_SHIFT) || held.isDown(Key.RIGHT_SHIFT),
                held.isDown(Key.LEFT_CONTROL) || held.isDown(Key.RIGHT_CONTROL),
                held.isDown(Key.LEFT_ALT) || held.isDown(Key.RIGHT_ALT),
                held.isDown(Key.LEFT_SUPER) || held.isDown(Key.RIGHT_SUPER),
                repeat);
    }

    private SceneSearch search() {
        return new SceneSearch(driver.running().getRunningScene());
    }

    private void checkFrames(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("A game cannot step " + frames + " frames.");
        }
    }

    private static long toNanos(double seconds) {
        if (!(seconds >= 0 && seconds <= 1e9)) {
            throw new IllegalArgumentException("Time can pass by 0 to 1e9 seconds, not by " + seconds + ".");
        }
        return Math.round(seconds * 1e9);
    }

    /** The settings of a game that is opened without {@link CopraTest}. */
    public static final class Builder {
        private @Nullable Supplier<? extends ApplicationDelegate> delegate;
        private long seed;
        private int width;
        private int height;
        private Locale locale = Locale.US;

        private Builder() {}

        /** Plays the game of a {@code @GameDelegate} class, or of an {@code ApplicationDelegate} class. */
        public Builder delegate(Class<?> type) {
            return delegate(Delegates.of(type));
        }

        /** Plays the game of a delegate that is made by hand: once at first, and once for each restart. */
        public Builder delegate(Supplier<? extends ApplicationDelegate> delegate) {
            this.delegate = delegate;
            return this;
        }

        /** Sets the seed of the game's random numbers, which is 0 by default. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Fixes the frame's size, as {@code -Dcopra.size} does. An empty game takes it as its design size too. */
        public Builder size(int width, int height) {
            TestPlatform.checkSize(width, height, 1);
            this.width = width;
            this.height = height;
            return this;
        }

        /** Sets the player's language and region, which are US English by default. */
        public Builder locale(Locale locale) {
            this.locale = locale;
            return this;
        }

        /** Makes the game, as the calling thread's. It has not launched yet. */
        public TestGame open() {
            EmptyGame empty = new EmptyGame(width, height);
            Supplier<? extends ApplicationDelegate> game = delegate != null ? delegate : () -> empty;
            return new TestGame(new GameDriver(new GameSetup(game, seed, width, height, locale)));
        }
    }
}
