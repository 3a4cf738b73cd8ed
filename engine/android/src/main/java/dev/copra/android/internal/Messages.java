package dev.copra.android.internal;

import android.app.Activity;
import android.app.AlertDialog;

/** Android's own dialogs. */
public final class Messages {
    private Messages() {}

    /** Shows a message from any thread, and calls back on the UI thread once it is closed. */
    public static void show(Activity activity, String title, String message, Runnable closed) {
        activity.runOnUiThread(() -> {
            if (!activity.isFinishing() && !activity.isDestroyed()) {
                new AlertDialog.Builder(activity)
                        .setTitle(title)
                        .setMessage(message)
                        .setPositiveButton(android.R.string.ok, null)
                        .setOnDismissListener(dialog -> closed.run())
                        .show();
            }
        });
    }
}
