package dev.copra.app;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.Preferences;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.render.AnimationCache;
import dev.copra.render.GLView;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.TextureCache;
import dev.copra.render.internal.Renderer;
import dev.copra.scene.ActionManager;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import dev.copra.schedule.Scheduler;
import dev.copra.schedule.internal.Inbox;
import dev.copra.transition.TransitionScene;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game's frames and its stack of scenes, and hands out its services. Only the game's thread may call it, but for
 * {@link #runOnGameThread}.
 *
 * <p>A frame runs actions, updates and timers, then what other threads have posted, then any change of scene, and
 * draws. So a new scene is drawn once before its first update.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class Director {
    /** The name of the custom event that comes before a frame's actions, updates and timers. */
    public static final String EVENT_BEFORE_UPDATE = "director_before_update";

    /** The name of the custom event that comes after a frame's actions, updates and timers. */
    public static final String EVENT_AFTER_UPDATE = "director_after_update";

    /** The name of the custom event that comes before any change of scene and the drawing. */
    public static final String EVENT_BEFORE_DRAW = "director_before_draw";

    /** The name of the custom event that comes before the running scene leaves. */
    public static final String EVENT_BEFORE_SET_NEXT_SCENE = "director_before_set_next_scene";

    /** The name of the custom event that comes after the next scene has entered. */
    public static final String EVENT_AFTER_SET_NEXT_SCENE = "director_after_set_next_scene";

    /** The name of the custom event that ends a frame. */
    public static final String EVENT_AFTER_DRAW = "director_after_draw";

    private final Stage stage;
    private final Inbox inbox;
    private final SceneStack scenes;
    private final FrameClock clock;
    private final Renderer renderer;
    private final StatsOverlay stats;
    private final Scheduler scheduler;
    private long totalFrames;
    private boolean inFrame;
    private boolean ending;
    private int exitStatus;
    private int viewChangesSeen;

    Director(Stage stage, Inbox inbox, SceneStack scenes, FrameClock clock, Renderer renderer) {
        this.stage = stage;
        this.inbox = inbox;
        this.scenes = scenes;
        this.clock = clock;
        this.renderer = renderer;
        stats = new StatsOverlay(stage, renderer);
        scheduler = stage.services.get(Scheduler.class);
    }

    /**
     * Returns the Director of the calling thread's game. A hook can simply take it as a parameter.
     *
     * @throws IllegalStateException on a thread that runs no game
     */
    public static Director getInstance() {
        return Stage.current().services.get(Director.class);
    }

    /** Plays one frame; the host calls this. Once the game is ending, it purges the scenes instead. */
    @Hidden
    public void mainLoop() {
        stage.thread.check();
        if (inFrame) {
            throw new IllegalStateException("mainLoop() was called from inside a frame. Only the host calls it.");
        }
        inFrame = true;
        try {
            if (isEnding()) {
                purge();
            } else if (clock.isRunning()) {
                drawScene();
                renderer.endFrame();
            } else {
                inbox.drain();
            }
        } finally {
            inFrame = false;
        }
    }

    // Scenes

    /**
     * Shows the first scene, from the next frame on.
     *
     * @throws IllegalStateException if there already is one
     */
    public void runWithScene(Scene scene) {
        if (scenes().depth() > 0) {
            throw new IllegalStateException(
                    "runWithScene is for the first scene. To show " + scene + ", use replaceScene or pushScene.");
        }
        scenes.push(scene);
    }

    /** Puts a scene in the place of the top one, which is cleaned up. Of several in one frame, the last wins. */
    public void replaceScene(Scene scene) {
        scenes().replace(scene);
    }

    /** Covers the top scene, which exits but keeps its actions and timers until it shows again. */
    public void pushScene(Scene scene) {
        scenes().push(scene);
    }

    /** Drops the top scene, and goes back to the one beneath. Popping the last one ends the game. */
    public void popScene() {
        popToSceneStackLevel(Math.max(0, scenes().depth() - 1));
    }

    /** Pops through a transition, as in {@code popScene(below -> new TransitionFade(0.5f, below))}. */
    public void popScene(Function<Scene, ? extends TransitionScene> transitionTo) {
        scenes().pop(transitionTo);
    }

    /** Drops every scene but the first. */
    public void popToRootScene() {
        popToSceneStackLevel(1);
    }

    /** Drops scenes until no more than so many are left. None left ends the game. */
    public void popToSceneStackLevel(int level) {
        if (level < 0) {
            throw new IllegalArgumentException("A stack level is a number of scenes, so it cannot be " + level + ".");
        }
        scenes().popTo(level);
    }

    /** Returns the scene or the transition that shows, or null before the first frame. A change takes effect in the next frame. */
    public @Nullable Scene getRunningScene() {
        return scenes().running();
    }

    /** Returns how many scenes are on the stack, changes that are yet to show included. */
    public int getSceneStackSize() {
        return scenes().depth();
    }

    /** Ends the game with status 0, once this frame is over. */
    public void end() {
        end(0);
    }

    /** Ends the game with an exit status, once this frame is over. */
    public void end(int status) {
        stage.thread.check();
        ending = true;
        exitStatus = status;
    }

    // Time

    /** Stops actions, updates and timers. Input, drawing and changes of scene go on, at four frames a second. */
    public void pause() {
        clock().setPaused(true);
    }

    /** Undoes {@link #pause}. The first frame afterwards has a dt of 0. */
    public void resume() {
        clock().setPaused(false);
    }

    /** Returns whether the game is paused. */
    public boolean isPaused() {
        return clock.isPaused();
    }

    /** Stops frames altogether. Input and posted tasks still arrive. The engine does this itself in the background. */
    public void stopAnimation() {
        clock().setStopped(true);
    }

    /** Undoes {@link #stopAnimation}. The first frame afterwards has a dt of 0. */
    public void startAnimation() {
        clock().setStopped(false);
    }

    /** Sets the seconds from one frame to the next, at any time. The first frame after a change has a dt of 0. */
    public void setAnimationInterval(double seconds) {
        clock().setInterval(seconds);
    }

    /** Returns the seconds from one frame to the next. */
    public double getAnimationInterval() {
        return clock.interval();
    }

    /** Returns the seconds between this frame and the last, before the scheduler's time scale. */
    public float getDeltaTime() {
        return clock.delta();
    }

    /** Limits a frame's dt, so that after a stall the game slows down rather than jumps. At first there is no limit. */
    public void setMaxDeltaTime(float seconds) {
        clock().setLongestDelta(seconds);
    }

    /** Returns how many frames have been played. */
    public long getTotalFrames() {
        return totalFrames;
    }

    /** Returns the frames a second, measured over half a second; 0 until then. */
    public float getFrameRate() {
        return stats.frameRate();
    }

    /** Runs a task on the game's thread: in the next frame, or at once in the background. Safe on any thread. */
    public void runOnGameThread(Runnable task) {
        inbox.post(task);
    }

    // The picture

    /** Returns the window, and how the design is fitted to it. */
    public GLView getOpenGLView() {
        return getService(GLView.class);
    }

    /** Returns the design size, in points. */
    public Size getWinSize() {
        return stage.viewport.design();
    }

    /** Returns the size of the part of the design that shows. */
    public Size getVisibleSize() {
        return stage.viewport.visible().size();
    }

    /** Returns the bottom-left corner of the part of the design that shows. */
    public Vec2 getVisibleOrigin() {
        return stage.viewport.visible().origin();
    }

    /** Returns the part of the design that shows clear of a phone's notch and system bars. */
    public Rect getSafeAreaRect() {
        return stage.viewport.safe();
    }

    /** Sets the colour behind every scene; at first it is black. */
    public void setClearColor(Color4B color) {
        stage.thread.check();
        renderer.setClearColor(color);
    }

    /** Sets how many pixels of the images loaded from now on make a point. */
    public void setContentScaleFactor(float factor) {
        getTextureCache().setContentScaleFactor(factor);
    }

    /** Returns how many pixels of an image make a point. */
    public float getContentScaleFactor() {
        return getTextureCache().getContentScaleFactor();
    }

    /** Shows or hides the frame rate, the quads and the draw calls, the overlay's own included. */
    public void setDisplayStats(boolean displayStats) {
        stage.thread.check();
        stats.setShown(displayStats);
    }

    /** Returns whether the stats show. */
    public boolean isDisplayStats() {
        return stats.isShown();
    }

    /** Returns the panel that F12 opens, to give it another key or to turn it off. */
    public DebugOverlay getDebugOverlay() {
        return getService(DebugOverlay.class);
    }

    /** Draws the running scene as it is now, and returns the pixels. */
    public Image captureScreen() {
        stage.thread.check();
        followView();
        return renderer.capture();
    }

    // Services

    /** Supplies a service for hooks to take as a parameter. A stand-in that a test provided stays in its place. */
    @Hidden
    public <S> void provide(Class<S> type, S service) {
        stage.thread.check();
        stage.services.provide(type, service);
    }

    /**
     * Returns a service, the engine's or the game's.
     *
     * @throws IllegalStateException if none of that type was provided
     */
    @Hidden
    public <S> S getService(Class<S> type) {
        stage.thread.check();
        return stage.services.get(type);
    }

    /** Returns what runs updates and timers, and scales time. Safe on any thread. */
    public Scheduler getScheduler() {
        return scheduler;
    }

    /** Returns what runs actions. */
    public ActionManager getActionManager() {
        return getService(ActionManager.class);
    }

    /** Returns what delivers events. */
    public EventDispatcher getEventDispatcher() {
        return getService(EventDispatcher.class);
    }

    /** Returns what loads images. */
    public TextureCache getTextureCache() {
        return getService(TextureCache.class);
    }

    /** Returns what keeps sprite frames by name. */
    public SpriteFrameCache getSpriteFrameCache() {
        return getService(SpriteFrameCache.class);
    }

    /** Returns what keeps animations by name. */
    public AnimationCache getAnimationCache() {
        return getService(AnimationCache.class);
    }

    /** Returns what loads files in the background. */
    public AssetLoader getAssetLoader() {
        return getService(AssetLoader.class);
    }

    /**
     * Forgets the textures that no running node shows, their sprite frames and sheets, the particle files, the sounds
     * that are not playing, and where files were found. A file loads again when it is next named, but a sheet must be
     * added again.
     */
    public void purgeCachedData() {
        stage.thread.check();
        Caches.purge(stage.services);
    }

    /** Returns the bytes of the cached textures and sounds. */
    public long getCachedBytes() {
        stage.thread.check();
        return Caches.bytes(stage.services);
    }

    /** Returns the game's saved values. */
    public Preferences getPreferences() {
        return getService(Preferences.class);
    }

    /** Returns the game's random numbers. */
    @Hidden
    public GameRandom getRandom() {
        return getService(GameRandom.class);
    }

    boolean isEnding() {
        return ending || scenes.hasRunOut();
    }

    int exitStatus() {
        return exitStatus;
    }

    /** Tells the game, once, that the frame or the design has changed. */
    void followView() {
        if (viewChangesSeen != stage.viewport.changes()) {
            viewChangesSeen = stage.viewport.changes();
            scenes.cueAll(Cue.PIXEL_SCALE_CHANGED);
            stats.refresh();
            stage.events.announce(GLView.EVENT_WINDOW_RESIZED);
        }
    }

    private void drawScene() {
        float dt = clock.tick();
        if (!clock.isPaused()) {
            float scaled = dt * scheduler.getTimeScale();
            stage.events.announce(EVENT_BEFORE_UPDATE);
            renderer.advance(scaled);
            stage.actions.tick(scaled);
            stage.ticker.tick(scaled);
            stage.events.announce(EVENT_AFTER_UPDATE);
        }
        inbox.drain();
        stage.events.announce(EVENT_BEFORE_DRAW);
        followView();
        scenes.advance(dt);
        if (scenes.isSwitchPending() && !isEnding()) {
            stage.events.announce(EVENT_BEFORE_SET_NEXT_SCENE);
            scenes.switchToTop();
            stage.events.announce(EVENT_AFTER_SET_NEXT_SCENE);
        }
        stats.tick(dt);
        renderer.draw();
        totalFrames++;
        stage.events.announce(EVENT_AFTER_DRAW);
    }

    private void purge() {
        ending = true;
        Steps steps = new Steps();
        scenes.close(steps);
        steps.throwFirstFailure();
    }

    private SceneStack scenes() {
        stage.thread.check();
        return scenes;
    }

    private FrameClock clock() {
        stage.thread.check();
        return clock;
    }
}
