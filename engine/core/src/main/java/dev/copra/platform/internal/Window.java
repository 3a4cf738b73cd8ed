package dev.copra.platform.internal;

/**
 * The frame that a game draws in. Sizes are in frame units: what the pointer is measured in, which on a HiDPI screen
 * is several pixels. The setters may be called before the window exists. A change of size takes effect through
 * {@link HostedGame#resize}, never from inside the setter.
 */
public interface Window {
    int width();

    int height();

    /** Asks for another size, and returns false if the host keeps its own, as under {@code -Dcopra.size}. */
    boolean setSize(int width, int height);

    void setTitle(String title);

    void setFullScreen(boolean fullScreen);

    void setVsync(boolean vsync);

    void setResizable(boolean resizable);

    void setCursorVisible(boolean visible);
}
