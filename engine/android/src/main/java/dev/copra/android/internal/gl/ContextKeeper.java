package dev.copra.android.internal.gl;

import android.opengl.EGL14;
import android.opengl.GLSurfaceView;
import dev.copra.platform.internal.HostException;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import org.jspecify.annotations.Nullable;

/**
 * Makes a view's contexts, and lends the latest out between frames. A paused view keeps its context but has none
 * current, and game code that runs then may paint. Only the GL thread calls it.
 */
public final class ContextKeeper implements GLSurfaceView.EGLContextFactory {
    private record Made(EGL10 egl, EGLDisplay display, EGLContext context) {
        boolean isCurrent() {
            return context.equals(egl.eglGetCurrentContext());
        }

        boolean makeCurrent(EGLContext wanted) {
            return egl.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, wanted);
        }
    }

    private @Nullable Made made;
    private boolean handedOver;

    @Override
    public EGLContext createContext(EGL10 egl, EGLDisplay display, EGLConfig config) {
        int[] version = {EGL14.EGL_CONTEXT_CLIENT_VERSION, 3, EGL10.EGL_NONE};
        EGLContext context = egl.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, version);
        if (context == null || context.equals(EGL10.EGL_NO_CONTEXT)) {
            throw new HostException("This device has no OpenGL ES 3.0 (EGL error 0x"
                    + Integer.toHexString(egl.eglGetError()) + "). In an emulator, raise the OpenGL ES level.");
        }
        made = new Made(egl, display, context);
        return context;
    }

    @Override
    public void destroyContext(EGL10 egl, EGLDisplay display, EGLContext context) {
        made = null;
        handedOver = false;
        egl.eglDestroyContext(display, context);
    }

    /** Notes that the game's GL objects are in this context from now on. */
    public void handedOver() {
        handedOver = true;
    }

    /** Runs work with the game's context current, or returns false if it is lost or cannot work without a surface. */
    public boolean use(Runnable work) {
        if (!handedOver) {
            return false;
        }
        Made idle = made == null || made.isCurrent() ? null : made;
        if (idle != null && !idle.makeCurrent(idle.context())) {
            return false;
        }
        try {
            work.run();
        } finally {
            if (idle != null) {
                idle.makeCurrent(EGL10.EGL_NO_CONTEXT);
            }
        }
        return true;
    }
}
