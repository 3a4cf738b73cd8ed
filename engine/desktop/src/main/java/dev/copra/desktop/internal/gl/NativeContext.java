package dev.copra.desktop.internal.gl;

/** A GL context with nothing to show on, as one window system provides it. */
interface NativeContext {
    /** Makes the context current on this thread. It must not be current on another. */
    void bind();

    void unbind();

    void destroy();
}
