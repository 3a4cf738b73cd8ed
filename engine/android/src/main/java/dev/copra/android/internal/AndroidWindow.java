package dev.copra.android.internal;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import dev.copra.android.internal.input.TextRequest;
import dev.copra.platform.internal.Window;
import org.jspecify.annotations.Nullable;

/** What the game has asked of the screen. The game's thread writes it, and whichever Activity shows it follows. */
final class AndroidWindow implements Window {
    private final Context application;
    private final ClipboardManager clipboard;
    private final Runnable changed;
    private int width;
    private int height;
    private int textRun;
    private volatile boolean fullScreen = true;
    private volatile boolean accelerometerWanted;
    private volatile @Nullable TextRequest textRequest;

    /** Called on the UI thread, the only one where Android 8 hands out its clipboard. */
    AndroidWindow(Context application, Runnable changed) {
        this.application = application;
        this.changed = changed;
        clipboard = application.getSystemService(ClipboardManager.class);
    }

    void resized(int width, int height) {
        this.width = width;
        this.height = height;
    }

    boolean isFullScreen() {
        return fullScreen;
    }

    boolean isAccelerometerWanted() {
        return accelerometerWanted;
    }

    void setAccelerometerWanted(boolean wanted) {
        if (wanted != accelerometerWanted) {
            accelerometerWanted = wanted;
            changed.run();
        }
    }

    @Nullable
    TextRequest textRequest() {
        return textRequest;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean setSize(int width, int height) {
        return false;
    }

    @Override
    public void setFullScreen(boolean fullScreen) {
        this.fullScreen = fullScreen;
        changed.run();
    }

    @Override
    public void startTextInput(float caretX, float caretY, float caretHeight, boolean secret) {
        textRequest = new TextRequest(textRun, caretX, caretY, caretHeight, secret);
        changed.run();
    }

    @Override
    public void stopTextInput() {
        textRun++;
        textRequest = null;
        changed.run();
    }

    @Override
    public String clipboard() {
        ClipData clip = clipboard.getPrimaryClip();
        return clip == null || clip.getItemCount() == 0
                ? ""
                : clip.getItemAt(0).coerceToText(application).toString();
    }

    @Override
    public void setClipboard(String text) {
        clipboard.setPrimaryClip(ClipData.newPlainText("", text));
    }

    // Android decides these.

    @Override
    public void setTitle(String title) {}

    @Override
    public void setVsync(boolean vsync) {}

    @Override
    public void setResizable(boolean resizable) {}

    @Override
    public void setCursorVisible(boolean visible) {}
}
