package com.google.android.gles_jni;

import javax.microedition.khronos.egl.EGLContext;

/** Hides Android's class, which calls native code when it is made for {@code EGL_NO_CONTEXT}. */
public class EGLContextImpl extends EGLContext {
    public EGLContextImpl(long handle) {}
}
