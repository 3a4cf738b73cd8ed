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

    /**
     * Asks for text, and is called again whenever the caret moves. The caret's top is in frame units from the top left;
     * an input method puts its candidates near it.
     *
     * @param secret whether the text is a password, which a keyboard must not learn or suggest
     */
    void startTextInput(float caretX, float caretY, float caretHeight, boolean secret);

    /** Ends text input. The input method drops what it was composing. */
    void stopTextInput();

    /** Returns the clipboard's text, which is empty if it holds none. */
    String clipboard();

    void setClipboard(String text);
}
