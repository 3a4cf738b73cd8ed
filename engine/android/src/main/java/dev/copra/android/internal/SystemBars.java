package dev.copra.android.internal;

import android.annotation.TargetApi;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import java.util.function.Consumer;

/** Lays the game out under the notch and the system bars, hides those, and reports what is still covered. */
@SuppressWarnings("deprecation") // Before Android 11 there are only the old ways.
final class SystemBars {
    private static final int UNDER_BARS =
            View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    private static final int HIDDEN =
            View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;

    private final Window window;

    /** How far something reaches into the view from each side, in pixels. */
    record Insets(int left, int top, int right, int bottom) {
        static final Insets NONE = new Insets(0, 0, 0, 0);
    }

    SystemBars(Window window, View content, Consumer<Insets> changed) {
        this.window = window;
        // The keyboard slides the picture up to the caret, where resizing would lay the game out anew.
        window.setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_ADJUST_PAN);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.P) {
            reachUnderNotch();
        }
        content.setOnApplyWindowInsetsListener((view, insets) -> {
            changed.accept(Build.VERSION.SDK_INT >= Build.VERSION_CODES.R ? covered(insets) : coveredBefore11(insets));
            return insets;
        });
    }

    void setHidden(boolean hidden) {
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            control(hidden);
        } else {
            window.getDecorView().setSystemUiVisibility(hidden ? UNDER_BARS | HIDDEN : UNDER_BARS);
        }
    }

    @TargetApi(Build.VERSION_CODES.P)
    private void reachUnderNotch() {
        WindowManager.LayoutParams layout = window.getAttributes();
        layout.layoutInDisplayCutoutMode = Build.VERSION.SDK_INT >= Build.VERSION_CODES.R
                ? WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS
                : WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
        window.setAttributes(layout);
    }

    @TargetApi(Build.VERSION_CODES.R)
    private void control(boolean hidden) {
        window.setDecorFitsSystemWindows(false);
        WindowInsetsController controller = window.getInsetsController();
        if (controller == null) {
            return;
        }
        controller.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        if (hidden) {
            controller.hide(WindowInsets.Type.systemBars());
        } else {
            controller.show(WindowInsets.Type.systemBars());
        }
    }

    @TargetApi(Build.VERSION_CODES.R)
    private static Insets covered(WindowInsets insets) {
        var both = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
        return new Insets(both.left, both.top, both.right, both.bottom);
    }

    private static Insets coveredBefore11(WindowInsets insets) {
        Insets notch = Build.VERSION.SDK_INT >= Build.VERSION_CODES.P ? notch(insets) : Insets.NONE;
        // The stable inset leaves the keyboard out.
        int bottom = Math.min(insets.getSystemWindowInsetBottom(), insets.getStableInsetBottom());
        return new Insets(
                Math.max(notch.left(), insets.getSystemWindowInsetLeft()),
                Math.max(notch.top(), insets.getSystemWindowInsetTop()),
                Math.max(notch.right(), insets.getSystemWindowInsetRight()),
                Math.max(notch.bottom(), bottom));
    }

    @TargetApi(Build.VERSION_CODES.P)
    private static Insets notch(WindowInsets insets) {
        DisplayCutout cutout = insets.getDisplayCutout();
        return cutout == null
                ? Insets.NONE
                : new Insets(
                        cutout.getSafeInsetLeft(),
                        cutout.getSafeInsetTop(),
                        cutout.getSafeInsetRight(),
                        cutout.getSafeInsetBottom());
    }
}
