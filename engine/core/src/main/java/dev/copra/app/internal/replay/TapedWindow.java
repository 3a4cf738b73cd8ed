package dev.copra.app.internal.replay;

import dev.copra.platform.internal.Window;

/** Passes a game's requests on to its window, and leaves those that have an answer to a subclass. */
abstract class TapedWindow implements Window {
    final Window real;
    private final Start start;

    /** Whether a password is being typed. */
    boolean secret;

    TapedWindow(Window real, Start start) {
        this.real = real;
        this.start = start;
    }

    // A game asks for the size only when it starts.

    @Override
    public int width() {
        return start.width();
    }

    @Override
    public int height() {
        return start.height();
    }

    @Override
    public void setTitle(String title) {
        real.setTitle(title);
    }

    @Override
    public void setFullScreen(boolean fullScreen) {
        real.setFullScreen(fullScreen);
    }

    @Override
    public void setVsync(boolean vsync) {
        real.setVsync(vsync);
    }

    @Override
    public void setResizable(boolean resizable) {
        real.setResizable(resizable);
    }

    @Override
    public void setCursorVisible(boolean visible) {
        real.setCursorVisible(visible);
    }

    @Override
    public void startTextInput(float caretX, float caretY, float caretHeight, boolean secret) {
        this.secret = secret;
        real.startTextInput(caretX, caretY, caretHeight, secret);
    }

    @Override
    public void stopTextInput() {
        secret = false;
        real.stopTextInput();
    }

    @Override
    public void setClipboard(String text) {
        real.setClipboard(text);
    }
}
