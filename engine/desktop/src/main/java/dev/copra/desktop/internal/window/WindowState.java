package dev.copra.desktop.internal.window;

import dev.copra.platform.internal.Window;
import dev.copra.spi.GameSettings;

/** What the game has asked of its window. A surface applies it between calls into the game, once there is one. */
public final class WindowState implements Window {
    private final boolean sizeIsFixed;
    private final TextInputState text = new TextInputState();
    private int width;
    private int height;
    private boolean sizeRequested;
    private boolean changed;
    private String title;
    private boolean fullScreen;
    private boolean vsync = true;
    private boolean resizable = true;
    private boolean cursorVisible = true;

    private WindowState(String title, int width, int height, boolean sizeIsFixed) {
        this.title = title;
        this.width = width;
        this.height = height;
        this.sizeIsFixed = sizeIsFixed;
    }

    /** Starts at a size that the game cannot change or, given zeros, at the game's design size. */
    public static WindowState of(GameSettings settings, int fixedWidth, int fixedHeight) {
        return fixedWidth > 0
                ? new WindowState(settings.title(), fixedWidth, fixedHeight, true)
                : new WindowState(settings.title(), settings.designWidth(), settings.designHeight(), false);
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
        if (sizeIsFixed) {
            return false;
        }
        this.width = width;
        this.height = height;
        sizeRequested = true;
        return true;
    }

    @Override
    public void setTitle(String title) {
        changed |= !title.equals(this.title);
        this.title = title;
    }

    @Override
    public void setFullScreen(boolean fullScreen) {
        changed |= fullScreen != this.fullScreen;
        this.fullScreen = fullScreen;
    }

    @Override
    public void setVsync(boolean vsync) {
        changed |= vsync != this.vsync;
        this.vsync = vsync;
    }

    @Override
    public void setResizable(boolean resizable) {
        changed |= resizable != this.resizable;
        this.resizable = resizable;
    }

    @Override
    public void setCursorVisible(boolean visible) {
        changed |= visible != cursorVisible;
        cursorVisible = visible;
    }

    @Override
    public void startTextInput(float caretX, float caretY, float caretHeight, boolean secret) {
        text.setCaret(new TextInputState.Caret(caretX, caretY, caretHeight));
    }

    @Override
    public void stopTextInput() {
        text.setCaret(null);
    }

    @Override
    public String clipboard() {
        return text.clipboard();
    }

    @Override
    public void setClipboard(String copied) {
        text.setClipboard(copied);
    }

    public TextInputState text() {
        return text;
    }

    /** Records the size that the frame really has. */
    public void resized(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Returns whether the game has asked for a size since the last call. */
    public boolean takeSizeRequest() {
        boolean requested = sizeRequested;
        sizeRequested = false;
        return requested;
    }

    /** Returns whether anything but the size has changed since the last call. */
    boolean takeChange() {
        boolean taken = changed;
        changed = false;
        return taken;
    }

    boolean sizeIsFixed() {
        return sizeIsFixed;
    }

    /** Returns the title without the NUL characters that GLFW cannot take. */
    String title() {
        return title.replace('\0', ' ');
    }

    boolean fullScreen() {
        return fullScreen;
    }

    boolean vsync() {
        return vsync;
    }

    boolean resizable() {
        return resizable;
    }

    boolean cursorVisible() {
        return cursorVisible;
    }
}
