package javax.microedition.khronos.egl;

import javax.microedition.khronos.opengles.GL;

/** Hides Android's class, whose EGL is native. Robolectric cannot shadow anything in javax. */
public abstract class EGLContext {
    public static volatile EGL egl;

    protected EGLContext() {}

    public static EGL getEGL() {
        return egl;
    }

    public GL getGL() {
        return null;
    }
}
