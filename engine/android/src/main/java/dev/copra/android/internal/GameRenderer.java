package dev.copra.android.internal;

import android.opengl.GLES20;
import android.opengl.GLSurfaceView;
import android.os.SystemClock;
import dev.copra.android.internal.gl.ContextKeeper;
import dev.copra.platform.internal.FramePacer;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.Log;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.opengles.GL10;

/** All that happens on one view's GL thread: frames, and the calls that other threads queue between them. */
final class GameRenderer implements GLSurfaceView.Renderer {
    /** Input and the UI thread wait while a frame does, so a longer interval is filled with the same picture. */
    private static final long LONGEST_WAIT = TimeUnit.MILLISECONDS.toNanos(50);

    /** Android declares an app dead after five. */
    private static final long PATIENCE_SECONDS = 4;

    private final GameSession session;
    private final GameScreen screen;
    private final GLSurfaceView view;
    private final ContextKeeper context = new ContextKeeper();
    private final FramePacer pacer = new FramePacer(SystemClock::elapsedRealtimeNanos);
    private final AtomicBoolean woken = new AtomicBoolean();
    private final Consumer<HostedGame> frame = this::playFrame;
    private volatile Size viewSize = new Size(1, 1);
    private volatile SystemBars.Insets insets = SystemBars.Insets.NONE;
    private boolean resumed;
    private long nextFrameAt;

    private record Size(int width, int height) {}

    GameRenderer(GameSession session, GameScreen screen, GLSurfaceView view) {
        this.session = session;
        this.screen = screen;
        this.view = view;
    }

    /** Starts the GL thread. */
    void start() {
        // onSurfaceCreated is not told the size, which a game wants at its launch.
        view.addOnLayoutChangeListener((changed, left, top, right, bottom, a, b, c, d) ->
                viewSize = new Size(Math.max(1, right - left), Math.max(1, bottom - top)));
        view.setEGLContextFactory(context);
        view.setRenderer(this);
    }

    /** Queues a call, which is dropped if the game has no GL context by then. */
    void post(Consumer<HostedGame> call) {
        view.queueEvent(() -> context.use(() -> session.enter(screen, call)));
    }

    /** Queues the work that was posted to the game. Frames run it too, so none is lost with a dropped call. */
    void wake() {
        if (woken.getAndSet(true)) {
            return;
        }
        Runnable work = () -> {
            woken.set(false);
            context.use(() -> session.enter(screen, this::runPosted));
        };
        if (Thread.holdsLock(session)) {
            // The thread empties its queue before all else, so work that posts itself again would hold it for ever.
            screen.postAfterAFrame(() -> view.queueEvent(work));
        } else {
            view.queueEvent(work);
        }
    }

    void setInsets(SystemBars.Insets changed) {
        insets = changed;
        post(this::reportInsets);
        view.requestRender();
    }

    void resume() {
        view.queueEvent(() -> {
            resumed = true;
            view.setRenderMode(GLSurfaceView.RENDERMODE_CONTINUOUSLY);
            // Without a context the game waits for the next frame, since its hooks may paint.
            context.use(() -> session.enter(screen, HostedGame::enterForeground));
        });
    }

    /** Returns once the game is in the background and has saved. */
    void pause() {
        await(() -> {
            resumed = false;
            view.setRenderMode(GLSurfaceView.RENDERMODE_WHEN_DIRTY);
            if (!context.use(() -> session.enter(screen, GameRenderer::enterBackground))) {
                session.enter(screen, HostedGame::enterBackground);
            }
        });
    }

    /** Returns once the game has shut down. */
    void shutDown() {
        await(() -> {
            if (!context.use(() -> session.enter(screen, HostedGame::shutdown))) {
                session.enter(screen, HostedGame::forgetGl);
                session.enter(screen, HostedGame::shutdown);
            }
        });
    }

    @Override
    public void onSurfaceCreated(GL10 unused, EGLConfig config) {
        context.handedOver();
        Size size = viewSize;
        session.contextCreated(screen, size.width(), size.height(), game -> {
            resize(game, size.width(), size.height());
            reportInsets(game);
        });
        session.enter(screen, this::followActivity);
    }

    @Override
    public void onSurfaceChanged(GL10 unused, int width, int height) {
        session.enter(screen, game -> {
            resize(game, width, height);
            reportInsets(game);
        });
    }

    @Override
    public void onDrawFrame(GL10 unused) {
        waitUntilDue();
        if (!session.enter(screen, frame)) {
            GLES20.glClearColor(0, 0, 0, 1);
            GLES20.glClear(GLES20.GL_COLOR_BUFFER_BIT);
        }
    }

    /** Always draws, because the view shows the buffer whatever is in it. */
    private void playFrame(HostedGame game) {
        followActivity(game);
        session.runTasks();
        if (!game.isAnimating()) {
            game.runPosted();
        }
        boolean due = game.isAnimating() && pacer.beginFrame(game.frameIntervalNanos());
        if (!(due && game.frame()) && !game.hasEnded()) {
            game.redraw();
        }
        long wait = game.isAnimating() ? pacer.nanosUntilDue(game.frameIntervalNanos()) : 0;
        nextFrameAt = SystemClock.elapsedRealtimeNanos() + Math.min(wait, LONGEST_WAIT);
    }

    private void waitUntilDue() {
        try {
            TimeUnit.NANOSECONDS.sleep(nextFrameAt - SystemClock.elapsedRealtimeNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void followActivity(HostedGame game) {
        if (resumed) {
            game.enterForeground();
        } else {
            game.enterBackground();
        }
    }

    private void runPosted(HostedGame game) {
        session.runTasks();
        game.runPosted();
    }

    private static void enterBackground(HostedGame game) {
        game.enterBackground();
        game.keepPaintings();
    }

    private void resize(HostedGame game, int width, int height) {
        session.window.resized(width, height);
        game.resize(width, height, width, height);
    }

    private void reportInsets(HostedGame game) {
        SystemBars.Insets now = insets;
        game.setSafeInsets(now.left(), now.top(), now.right(), now.bottom());
    }

    private void await(Runnable work) {
        CountDownLatch done = new CountDownLatch(1);
        view.queueEvent(() -> {
            try {
                work.run();
            } finally {
                done.countDown();
            }
        });
        try {
            if (!done.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                Log.warn("The game has kept Android waiting for " + PATIENCE_SECONDS + " seconds. Shorten its hooks.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
