package dev.copra.android;

import android.content.Context;
import android.opengl.GLSurfaceView;
import dev.copra.android.internal.gl.ConfigChooser;

/**
 * The surface that a game draws on: OpenGL ES 3.0, RGBA8888 with a stencil buffer. The Activity gives it its renderer,
 * its context and its listeners.
 */
@SuppressWarnings("this-escape")
public class CopraView extends GLSurfaceView {
    /** Creates a view that keeps the screen on, and keeps its GL context in the background where it can. */
    public CopraView(Context context) {
        super(context);
        setEGLContextClientVersion(3);
        setEGLConfigChooser(new ConfigChooser());
        setPreserveEGLContextOnPause(true);
        setKeepScreenOn(true);
        setFocusableInTouchMode(true);
        setDefaultFocusHighlightEnabled(false);
    }
}
