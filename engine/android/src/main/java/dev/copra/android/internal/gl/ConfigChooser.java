package dev.copra.android.internal.gl;

import android.opengl.EGL14;
import android.opengl.EGLExt;
import android.opengl.GLSurfaceView;
import dev.copra.platform.internal.HostException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;

/** Chooses RGBA8888 with a stencil buffer, and as little else as the device allows. */
public final class ConfigChooser implements GLSurfaceView.EGLConfigChooser {
    private static final int[] CHANNELS = {
        EGL10.EGL_RED_SIZE, EGL10.EGL_GREEN_SIZE, EGL10.EGL_BLUE_SIZE, EGL10.EGL_ALPHA_SIZE
    };

    @Override
    public EGLConfig chooseConfig(EGL10 egl, EGLDisplay display) {
        return choose(egl, display, EGLExt.EGL_OPENGL_ES3_BIT_KHR)
                // Emulators make version 3 contexts from configs that they mark for version 2 only.
                .or(() -> choose(egl, display, EGL14.EGL_OPENGL_ES2_BIT))
                .orElseThrow(() -> new HostException(
                        "This device has no OpenGL ES surface with 8 bits a channel and a stencil buffer."));
    }

    private static Optional<EGLConfig> choose(EGL10 egl, EGLDisplay display, int renderable) {
        // These are least sizes: emulators have a stencil buffer only along with 24 bits of depth.
        int[] wanted = {
            EGL10.EGL_RENDERABLE_TYPE, renderable,
            EGL10.EGL_RED_SIZE, 8,
            EGL10.EGL_GREEN_SIZE, 8,
            EGL10.EGL_BLUE_SIZE, 8,
            EGL10.EGL_ALPHA_SIZE, 8,
            EGL10.EGL_STENCIL_SIZE, 8,
            EGL10.EGL_NONE
        };
        int[] count = new int[1];
        if (!egl.eglChooseConfig(display, wanted, null, 0, count) || count[0] == 0) {
            return Optional.empty();
        }
        EGLConfig[] configs = new EGLConfig[count[0]];
        if (!egl.eglChooseConfig(display, wanted, configs, configs.length, count)) {
            return Optional.empty();
        }
        return Arrays.stream(configs, 0, count[0])
                .filter(config -> Arrays.stream(CHANNELS).allMatch(size -> read(egl, display, config, size) == 8))
                .min(Comparator.<EGLConfig>comparingInt(config -> read(egl, display, config, EGL10.EGL_SAMPLES))
                        .thenComparingInt(config -> read(egl, display, config, EGL10.EGL_DEPTH_SIZE)));
    }

    private static int read(EGL10 egl, EGLDisplay display, EGLConfig config, int attribute) {
        int[] value = new int[1];
        return egl.eglGetConfigAttrib(display, config, attribute, value) ? value[0] : 0;
    }
}
