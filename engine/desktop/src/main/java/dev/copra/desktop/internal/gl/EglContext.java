package dev.copra.desktop.internal.gl;

import java.io.IOException;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context on EGL's surfaceless platform, which needs no display server. */
final class EglContext implements NativeContext {
    private static final int PLATFORM_SURFACELESS = 0x31DD;

    // EGL hands every caller the same display, so it is never terminated: that would end other threads' contexts.
    private static long sharedDisplay;

    private final long display;
    private final long context;
    private final int clientApi;

    /** @throws IOException with a clause that says why there can be none */
    EglContext(GlApi api) throws IOException {
        boolean es = api == GlApi.GLES;
        clientApi = es ? EGL12.EGL_OPENGL_ES_API : EGL14.EGL_OPENGL_API;
        display = display();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer wanted = stack.ints(
                    EGL10.EGL_SURFACE_TYPE,
                    EGL10.EGL_PBUFFER_BIT,
                    EGL12.EGL_RENDERABLE_TYPE,
                    es ? EGL15.EGL_OPENGL_ES3_BIT : EGL14.EGL_OPENGL_BIT,
                    EGL10.EGL_NONE);
            PointerBuffer config = stack.callocPointer(1);
            IntBuffer count = stack.callocInt(1);
            if (!EGL12.eglBindAPI(clientApi)
                    || !EGL10.eglChooseConfig(display, wanted, config, count)
                    || count.get(0) == 0) {
                throw new IOException("EGL's driver has no OpenGL" + (es ? " ES" : ""));
            }
            IntBuffer version = es
                    ? stack.ints(EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL10.EGL_NONE)
                    : stack.ints(
                            EGL15.EGL_CONTEXT_MAJOR_VERSION,
                            3,
                            EGL15.EGL_CONTEXT_MINOR_VERSION,
                            3,
                            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                            EGL10.EGL_NONE);
            context = EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, version);
        }
        if (context == EGL10.EGL_NO_CONTEXT) {
            throw new IOException("EGL's driver has no OpenGL " + (es ? "ES 3.0" : "3.3 core profile"));
        }
    }

    @Override
    public void bind() {
        makeCurrent(context);
    }

    @Override
    public void unbind() {
        makeCurrent(EGL10.EGL_NO_CONTEXT);
    }

    @Override
    public void destroy() {
        EGL10.eglDestroyContext(display, context);
    }

    private void makeCurrent(long wanted) {
        // The choice of API is kept per thread.
        EGL12.eglBindAPI(clientApi);
        if (!EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, wanted)) {
            throw new IllegalStateException("eglMakeCurrent failed with 0x" + Integer.toHexString(EGL10.eglGetError()));
        }
    }

    private static synchronized long display() throws IOException {
        if (sharedDisplay == EGL10.EGL_NO_DISPLAY) {
            long getPlatformDisplay;
            try {
                getPlatformDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplayEXT");
            } catch (LinkageError e) {
                throw new IOException("the EGL library does not load", e);
            }
            // LWJGL's own binding rejects the null native display that this platform takes.
            long display = getPlatformDisplay == 0 ? 0 : JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getPlatformDisplay);
            if (display == EGL10.EGL_NO_DISPLAY || !EGL10.eglInitialize(display, new int[1], new int[1])) {
                throw new IOException("EGL has no driver that works without a display");
            }
            sharedDisplay = display;
        }
        return sharedDisplay;
    }
}
