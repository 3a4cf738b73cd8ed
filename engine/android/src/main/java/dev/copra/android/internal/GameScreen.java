package dev.copra.android.internal;

import android.annotation.TargetApi;
import android.app.Activity;
import android.content.pm.ApplicationInfo;
import android.media.AudioManager;
import android.opengl.GLSurfaceView;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Window;
import android.widget.FrameLayout;
import android.window.OnBackInvokedDispatcher;
import dev.copra.android.internal.input.Accelerometer;
import dev.copra.android.internal.input.BackKey;
import dev.copra.android.internal.input.Gamepads;
import dev.copra.android.internal.input.InputQueue;
import dev.copra.android.internal.input.Keyboard;
import dev.copra.android.internal.input.Pointers;
import dev.copra.android.internal.input.TextInputView;
import dev.copra.app.ApplicationDelegate;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.Log;
import java.util.function.Supplier;

/** One Activity's views and listeners, tied to the game. Public methods are for the UI thread unless they say so. */
public final class GameScreen {
    private static final int FRAME_MILLIS = 16;

    private final Activity activity;
    private final GLSurfaceView view;
    private final Handler ui = new Handler(Looper.getMainLooper());
    private final GameSession session;
    private final GameRenderer renderer;
    private final InputQueue input;
    private final SystemBars bars;
    private final TextInputView text;
    private final Keyboard keyboard;
    private final BackKey back;
    private final Gamepads gamepads;
    private final Accelerometer accelerometer;
    private boolean resumed;

    public GameScreen(Activity activity, GLSurfaceView view, Supplier<ApplicationDelegate> delegate) {
        this.activity = activity;
        this.view = view;
        session = GameSession.join(activity, delegate);
        renderer = new GameRenderer(session, this, view);
        input = event -> renderer.post(game -> event.accept(game.input()));
        back = new BackKey(input, () -> activity.runOnUiThread(() -> activity.moveTaskToBack(true)));
        text = new TextInputView(activity, input, session.window::textRequest, view);
        keyboard = new Keyboard(input, () -> session.window.textRequest() != null);
        gamepads = new Gamepads(activity, input);
        accelerometer = new Accelerometer(view, input);

        Pointers pointers = new Pointers(input);
        view.setOnTouchListener((touched, event) -> {
            if (event.getActionMasked() == MotionEvent.ACTION_DOWN) {
                text.caretMayMove();
            }
            return pointers.touch(event);
        });
        view.setOnGenericMotionListener((hovered, event) -> pointers.mouse(event));

        FrameLayout layout = new FrameLayout(activity);
        layout.addView(text, new FrameLayout.LayoutParams(1, 1));
        layout.addView(view);
        activity.requestWindowFeature(Window.FEATURE_NO_TITLE);
        activity.setContentView(layout);
        activity.setVolumeControlStream(AudioManager.STREAM_MUSIC);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            takeBackGesture();
        }
        renderer.start();
        bars = new SystemBars(activity.getWindow(), layout, renderer::setInsets);
        view.requestFocus();
        session.showOn(this);
    }

    public void resume() {
        resumed = true;
        renderer.resume();
        view.onResume();
        gamepads.start();
        followWindow();
    }

    public void pause() {
        resumed = false;
        gamepads.stop();
        followWindow();
        renderer.pause();
        view.onPause();
    }

    public void destroy() {
        if (activity.isFinishing()) {
            renderer.shutDown();
        }
        session.leave(this, activity.isFinishing());
    }

    public void focusChanged(boolean focused) {
        if (focused) {
            // A dialog may have brought the system bars back.
            followWindow();
        }
        input.post(focused ? InputSink::focusGained : InputSink::focusLost);
    }

    /** Returns whether a key is one for the game, unlike those for the volume. */
    public boolean key(KeyEvent event) {
        if (back.key(event) || gamepads.key(event)) {
            return true;
        }
        boolean taken = keyboard.key(event);
        if (taken && event.getAction() == KeyEvent.ACTION_DOWN && !KeyEvent.isModifierKey(event.getKeyCode())) {
            text.caretMayMove();
        }
        return taken;
    }

    public boolean joystick(MotionEvent event) {
        return gamepads.motion(event);
    }

    /** Safe on any thread, like all that follows. */
    public void runOnGameThread(Runnable task) {
        session.runOnGameThread(task);
    }

    void wake() {
        renderer.wake();
    }

    void postAfterAFrame(Runnable task) {
        ui.postDelayed(task, FRAME_MILLIS);
    }

    void followWindowSoon() {
        ui.post(this::followWindow);
    }

    void setAnimating(boolean animating) {
        int mode = animating ? GLSurfaceView.RENDERMODE_CONTINUOUSLY : GLSurfaceView.RENDERMODE_WHEN_DIRTY;
        if (view.getRenderMode() != mode) {
            view.setRenderMode(mode);
        }
    }

    void finish() {
        ui.post(activity::finish);
    }

    /** Shows what ended the game. A released game crashes instead, which is how crash reports come to be sent. */
    void report(Throwable failure) {
        Log.error("the game ends because of an uncaught error", failure);
        boolean debuggable = (activity.getApplicationInfo().flags & ApplicationInfo.FLAG_DEBUGGABLE) != 0;
        if (failure instanceof HostException || debuggable) {
            String message = failure instanceof HostException ? failure.getMessage() : failure.toString();
            Messages.show(activity, "The game has stopped", String.valueOf(message), activity::finish);
        } else {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
            finish();
        }
    }

    private void followWindow() {
        bars.setHidden(session.window.isFullScreen());
        accelerometer.setListening(resumed && session.window.isAccelerometerWanted());
        text.follow(resumed ? session.window.textRequest() : null);
    }

    /** An app that targets Android 16, or opts in before that, gets no back key but only this. */
    @TargetApi(Build.VERSION_CODES.TIRAMISU)
    private void takeBackGesture() {
        activity.getOnBackInvokedDispatcher()
                .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, back::hit);
    }
}
