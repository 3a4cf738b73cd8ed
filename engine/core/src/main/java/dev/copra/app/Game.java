package dev.copra.app;

import dev.copra.app.internal.overlay.Overlay;
import dev.copra.app.internal.overlay.Watched;
import dev.copra.app.internal.replay.Feed;
import dev.copra.app.internal.replay.Subject;
import dev.copra.asset.FileUtils;
import dev.copra.asset.Preferences;
import dev.copra.asset.internal.Workers;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.audio.internal.Mixer;
import dev.copra.event.EventCustom;
import dev.copra.event.Input;
import dev.copra.event.internal.InputState;
import dev.copra.event.internal.TextRouter;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.Log;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.WallClock;
import dev.copra.platform.internal.Window;
import dev.copra.render.GLView;
import dev.copra.render.internal.Renderer;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.ActionManager;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Seeds;
import dev.copra.scene.internal.ServiceRegistry;
import dev.copra.scene.internal.Stage;
import dev.copra.schedule.Scheduler;
import dev.copra.schedule.internal.Inbox;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.internal.Scripting;
import dev.copra.spi.GameSettings;
import dev.copra.text.Fonts;
import dev.copra.text.internal.FontCache;
import dev.copra.ui.Ui;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Puts one game together, and takes it through launch, background, foreground and shutdown for whichever host. */
final class Game implements Subject {
    private enum State {
        NEW,
        FOREGROUND,
        BACKGROUND,
        SHUT_DOWN
    }

    final Platform platform;
    final Director director;
    final Overlay overlay;

    private final ApplicationDelegate delegate;
    private final Stage stage;
    private final Inbox inbox;
    private final SceneStack scenes;
    private final FrameClock clock;
    private final Renderer renderer;
    private final Preferences preferences;
    private final FontCache fonts;
    private final Mixer mixer;
    private final InputRouter input;
    private final TextRouter text;
    private final Workers workers;
    private final Scripting scripting;
    private final ScriptEngineManager scripts;
    private final Application application;
    private @Nullable Reloader reloader;
    private State state = State.NEW;

    /** The sum of the frames' lengths, in nanoseconds. */
    private long time;

    Game(Application application, ApplicationDelegate delegate, GameSettings settings, Feed feed) {
        this.application = application;
        this.delegate = delegate;
        platform = feed.platform();
        Window window = platform.window();
        stage = new Stage(new Viewport(window.width(), window.height()));
        inbox = new Inbox(platform::wake);
        InputState held = new InputState();
        text = new TextRouter(stage.events, held, window);
        input = new InputRouter(stage, held, text);
        scenes = new SceneStack(stage, input::cancelTouchesOfNodes);
        clock = new FrameClock(() -> time);
        renderer = new Renderer(stage.tree, stage.viewport, () -> platform.supplyGl(this));
        preferences = new Preferences(platform::dataFolder);
        FileUtils files = new FileUtils(platform.assets(delegate.getClass().getClassLoader()), platform::dataFolder);
        fonts = new FontCache(files, platform::fonts);
        mixer = new Mixer(files, platform.audio());

        ServiceRegistry services = stage.services;
        services.provide(ServiceRegistry.class, services);
        services.provide(Application.class, application);
        services.provide(FileUtils.class, files);
        services.provide(Preferences.class, preferences);
        services.provide(FontCache.class, fonts);
        services.provide(Fonts.class, new Fonts(fonts, stage.thread));
        services.provide(Renderer.class, renderer);
        services.provide(ImageCodec.class, platform.images());
        services.provide(TextRouter.class, text);
        services.provide(Mixer.class, mixer);
        services.provide(SimpleAudioEngine.class, new SimpleAudioEngine(mixer, stage.thread));
        services.provide(Input.class, new Input(held));
        services.provide(Ui.class, new Ui(stage, held));
        services.provide(GameRandom.class, new GameRandom(platform.randomSeed()));
        services.provide(WallClock.class, feed::timeOfDay);
        services.provide(Seeds.class, new Seeds(platform.randomSeed()));
        services.provide(GLView.class, new GLView(stage.viewport, window, stage.thread));
        workers = feed.newWorkers(inbox);
        Caches.provide(stage, platform.images(), workers);
        services.provide(Scheduler.class, new Scheduler(stage.ticker, inbox, stage.thread, stage::agendaOf));
        services.provide(ActionManager.class, new ActionManager());
        services.provide(EventDispatcher.class, new EventDispatcher(stage.events, stage.thread));
        director = new Director(stage, inbox, scenes, clock, renderer);
        services.provide(Director.class, director);
        overlay =
                new Overlay(new Watched(stage, renderer, scenes::onStage, () -> new FontCache(files, platform::fonts)));
        services.provide(DebugOverlay.class, new DebugOverlay(overlay, stage.thread));
        scripting = new Scripting(stage, EngineClasses::all);
        scripts = new ScriptEngineManager(scripting);
        services.provide(Scripting.class, scripting);
        services.provide(ScriptEngineManager.class, scripts);

        makeCurrent();
        apply(settings, files);
    }

    @Override
    public void makeCurrent() {
        stage.makeCurrent();
    }

    @Override
    public boolean launch() {
        if (state != State.NEW) {
            throw new IllegalStateException("A game launches once.");
        }
        state = State.FOREGROUND;
        if (!delegate.applicationDidFinishLaunching()) {
            return false;
        }
        String script = application.getStartupScriptFilename();
        if (script.isEmpty() || hasEnded()) {
            return true;
        }
        if (reloader != null) {
            reloader.start(() -> scripts.executeScriptFile(script));
        } else {
            scripts.executeScriptFile(script);
        }
        return true;
    }

    /** Reloads the scripts and images that change under a folder. Call it before the launch. */
    void watch(String folder) {
        reloader = new Reloader(folder, stage, scenes, inbox);
    }

    @Override
    public void setGl(Gl gl) {
        renderer.setGl(gl);
        overlay.setGl(gl);
    }

    @Override
    public void announceNewContext() {
        stage.events.announce(EventCustom.RENDERER_RECREATED);
    }

    @Override
    public int fingerprint() {
        return Fingerprint.of(scenes.onStage());
    }

    boolean hasGl() {
        return renderer.hasGl();
    }

    boolean hasLaunched() {
        return state != State.NEW;
    }

    float pixelsPerUnit() {
        return (float) stage.viewport.pixelsWide() / stage.viewport.frameWidth();
    }

    @Override
    public void forgetGl() {
        renderer.forgetGl();
    }

    @Override
    public void keepPaintings() {
        renderer.keepPaintings();
    }

    @Override
    public void setSafeInsets(int left, int top, int right, int bottom) {
        stage.viewport.setInsets(left, top, right, bottom);
        director.followView();
    }

    @Override
    public void resize(int width, int height, int pixelsWide, int pixelsHigh) {
        stage.viewport.setFrame(width, height, pixelsWide, pixelsHigh);
        director.followView();
    }

    @Override
    public boolean frame() {
        return frame(frameIntervalNanos());
    }

    @Override
    public boolean frame(long nanos) {
        time += nanos;
        text.check();
        long before = director.getTotalFrames();
        director.mainLoop();
        return director.getTotalFrames() != before;
    }

    @Override
    public void redraw() {
        director.followView();
        renderer.draw();
    }

    @Override
    public Image capture() {
        return director.captureScreen();
    }

    @Override
    public void runPosted() {
        inbox.drain();
    }

    @Override
    public boolean isAnimating() {
        return clock.isRunning();
    }

    @Override
    public long frameIntervalNanos() {
        return clock.nanosToNextFrame();
    }

    @Override
    public boolean hasEnded() {
        return director.isEnding();
    }

    @Override
    public void enterBackground() {
        if (state != State.FOREGROUND) {
            return;
        }
        state = State.BACKGROUND;
        clock.setInBackground(true);
        input.releaseAll();
        delegate.applicationDidEnterBackground();
        scenes.cueAll(Cue.BACKGROUND);
        stage.events.announce(EventCustom.COME_TO_BACKGROUND);
        // After the hooks, so that they can still ask what is playing.
        mixer.setInBackground(true);
        try {
            preferences.flush();
        } catch (UncheckedIOException e) {
            // A full disk is no reason to end a game that is only minimised: the values stay for the next save.
            Log.warn(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void enterForeground() {
        if (state != State.BACKGROUND) {
            return;
        }
        state = State.FOREGROUND;
        clock.setInBackground(false);
        mixer.setInBackground(false);
        delegate.applicationWillEnterForeground();
        scenes.cueAll(Cue.FOREGROUND);
        stage.events.announce(EventCustom.COME_TO_FOREGROUND);
    }

    @Override
    public InputSink input() {
        return input;
    }

    @Override
    public void shutdown() {
        if (state == State.SHUT_DOWN) {
            return;
        }
        boolean launched = state != State.NEW;
        state = State.SHUT_DOWN;
        makeCurrent();
        director.end(director.exitStatus());
        Steps steps = new Steps();
        if (reloader != null) {
            steps.run(reloader::close);
        }
        scenes.close(steps);
        if (launched) {
            steps.run(delegate::applicationWillTerminate);
        }
        steps.run(scripting::close);
        steps.run(preferences::flush);
        steps.run(workers::close);
        steps.run(mixer::close);
        steps.run(() -> overlay.setEnabled(false));
        steps.run(renderer::close);
        steps.run(fonts::close);
        stage.retire();
        steps.throwFirstFailure();
    }

    private void apply(GameSettings settings, FileUtils files) {
        if (settings.hasDesignResolution()) {
            director.getOpenGLView()
                    .setDesignResolutionSize(settings.designWidth(), settings.designHeight(), settings.policy());
        }
        director.followView();
        director.setAnimationInterval(1.0 / settings.fps());
        director.setDisplayStats(settings.displayStats());
        files.setSearchPaths(settings.searchPaths());
        scripting.bind(settings.bindings());
    }
}
