package dev.copra.android;

import android.app.Activity;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.copra.android.internal.GameScreen;
import dev.copra.android.internal.Messages;
import dev.copra.app.ApplicationDelegate;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game on Android.
 *
 * <pre>{@code
 * public class Main extends CopraActivity {
 *     protected ApplicationDelegate createDelegate() {
 *         return new StarsLauncher();
 *     }
 * }
 * }</pre>
 *
 * <p>The game belongs to the process, and goes on in an Activity that is recreated. It shuts down when its Activity
 * finishes, and finishes its Activity when it ends. It runs on the view's GL thread; the methods here are called on the
 * UI thread, unless they say otherwise. An override of one of Android's callbacks must call this class's.
 */
public abstract class CopraActivity extends Activity {
    private volatile @Nullable GameScreen screen;

    /** For Android, which creates Activities. */
    protected CopraActivity() {}

    /** Returns the game's generated launcher, or a handwritten delegate. Not called for a game that is running. */
    protected abstract ApplicationDelegate createDelegate();

    /** Returns the view that the game draws in. Override it to adjust the view, or to return a subclass. */
    protected CopraView onCreateView() {
        return new CopraView(this);
    }

    /** Shows one of Android's dialogs with an OK button. Safe on any thread. */
    public final void showMessage(String title, String message) {
        Messages.show(this, title, message, () -> {});
    }

    /**
     * Runs a task on the game's thread, once the game has launched. Safe on any thread, from {@code onCreate} on.
     *
     * @throws IllegalStateException before this class's {@code onCreate}
     */
    public final void runOnGameThread(Runnable task) {
        screen().runOnGameThread(task);
    }

    @Override
    protected void onCreate(@Nullable Bundle savedInstanceState) {
        super.onCreate(savedInstanceState);
        screen = new GameScreen(this, onCreateView(), this::createDelegate);
    }

    @Override
    protected void onResume() {
        super.onResume();
        screen().resume();
    }

    @Override
    protected void onPause() {
        screen().pause();
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        screen().destroy();
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        screen().focusChanged(hasFocus);
    }

    @Override
    public boolean onKeyDown(int keyCode, KeyEvent event) {
        return screen().key(event) || super.onKeyDown(keyCode, event);
    }

    @Override
    public boolean onKeyUp(int keyCode, KeyEvent event) {
        return screen().key(event) || super.onKeyUp(keyCode, event);
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        return screen().joystick(event) || super.onGenericMotionEvent(event);
    }

    private GameScreen screen() {
        GameScreen created = screen;
        if (created == null) {
            throw new IllegalStateException("The game has no screen yet. Call super.onCreate first.");
        }
        return created;
    }
}
