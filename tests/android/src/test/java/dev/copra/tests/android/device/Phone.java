package dev.copra.tests.android.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNoException;
import static org.robolectric.Shadows.shadowOf;

import android.opengl.GLSurfaceView;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.View;
import android.view.ViewGroup;
import android.widget.FrameLayout;
import dev.copra.android.CopraActivity;
import dev.copra.app.ApplicationDelegate;
import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.rules.ExternalResource;
import org.robolectric.Robolectric;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowSystemClock;

/**
 * Plays Android's part around a real Activity, whose GLSurfaceView runs its real GL thread. The clock stands still, so
 * that thread shows the same picture over and over until {@link #step} lets a frame's time pass.
 */
public final class Phone extends ExternalResource {
    private static final int PATIENCE_SECONDS = 60;
    private static final Duration FRAME = Duration.ofMillis(17);

    /** Android creates an Activity by its class, so the game cannot be passed to it. */
    private static Supplier<ApplicationDelegate> game;

    public final MesaEgl egl = new MesaEgl();
    public ActivityController<? extends CopraActivity> controller;
    private boolean inFront;

    public static class Main extends CopraActivity {
        @Override
        protected ApplicationDelegate createDelegate() {
            return game.get();
        }
    }

    @Override
    protected void before() {
        try {
            OffscreenContext.openGles().close();
        } catch (HostException e) {
            if (Boolean.parseBoolean(System.getenv("CI"))) {
                throw e;
            }
            assumeNoException(e);
        }
        egl.install();
    }

    @Override
    protected void after() {
        if (controller != null && !activity().isDestroyed()) {
            activity().finish();
            destroy();
        }
        assertThat(egl.errors).isEmpty();
    }

    public CopraActivity activity() {
        return controller.get();
    }

    public GLSurfaceView view() {
        return child(GLSurfaceView.class);
    }

    public <V extends View> V child(Class<V> type) {
        ViewGroup content = activity().findViewById(android.R.id.content);
        FrameLayout layout = (FrameLayout) content.getChildAt(0);
        return type.cast(layout.getChildAt(type.isInstance(layout.getChildAt(0)) ? 0 : 1));
    }

    /** Starts a game as far as its first frame. */
    public void launch(Supplier<ApplicationDelegate> delegate) {
        open(Main.class, delegate);
        showSurface();
    }

    /** Creates and resumes an Activity, which has no surface yet. */
    public void open(Class<? extends CopraActivity> type, Supplier<ApplicationDelegate> delegate) {
        game = delegate;
        controller = Robolectric.buildActivity(type).setup();
        inFront = true;
    }

    public void showSurface() {
        idle();
        view().surfaceCreated(view().getHolder());
        resizeSurface(view().getWidth(), view().getHeight());
    }

    /** Returns once a frame has been drawn at the new size. */
    public void resizeSurface(int width, int height) {
        egl.width = width;
        egl.height = height;
        view().surfaceChanged(view().getHolder(), 0, width, height);
        // That call does not wait for a GL thread that has yet to make its context.
        awaitFrame();
        settle();
    }

    public void pause() {
        controller.pause();
        inFront = false;
    }

    public void resume() {
        controller.resume();
        inFront = true;
        settle();
    }

    /** Destroys the Activity and its GL thread, as the end of an app or a shortage of memory does. */
    public void destroy() {
        if (inFront) {
            pause();
        }
        controller.stop().destroy();
        idle();
    }

    public void recreate() {
        controller.recreate();
        showSurface();
    }

    public void step(int frames) {
        for (int i = 0; i < frames; i++) {
            pass(FRAME);
        }
    }

    /** Lets time pass between two frames, and waits for the second. */
    public void pass(Duration time) {
        onGlThread(() -> {
            ShadowSystemClock.advanceBy(time);
            return null;
        });
        awaitFrame();
        settle();
    }

    public void hit(int keyCode) {
        activity().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, keyCode));
        activity().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, keyCode));
        settle();
    }

    /** Returns what the next swap puts on the screen. */
    public Image screen() {
        CompletableFuture<Image> picture = onGlThread(egl::nextPicture);
        view().requestRender();
        return result(picture);
    }

    /** Asks the game something on its own thread. */
    public <T> T ask(Supplier<T> question) {
        CompletableFuture<T> answer = CompletableFuture.supplyAsync(question, activity()::runOnGameThread);
        await(answer::isDone);
        settle();
        return answer.join();
    }

    public void tell(Runnable order) {
        ask(() -> {
            order.run();
            return null;
        });
    }

    /** Waits until each of the two threads has done what the other asked of it. */
    public void settle() {
        for (int round = 0; round < 2; round++) {
            onGlThread(() -> null);
            idle();
        }
    }

    public void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime())
                    .as("the time, while waiting for the game")
                    .isLessThan(deadline);
            idle();
            LockSupport.parkNanos(1_000_000);
        }
    }

    private void awaitFrame() {
        if (inFront) {
            int seen = onGlThread(egl.swaps::get);
            view().requestRender();
            await(() -> egl.swaps.get() > seen);
        }
    }

    private <T> T onGlThread(Supplier<T> work) {
        return result(CompletableFuture.supplyAsync(work, view()::queueEvent));
    }

    private static <T> T result(CompletableFuture<T> future) {
        return future.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private static void idle() {
        shadowOf(Looper.getMainLooper()).idle();
    }
}
