package dev.copra.tests.android.device;

import static javax.microedition.khronos.egl.EGL10.EGL_ALPHA_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_BLUE_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_DEPTH_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_GREEN_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_NONE;
import static javax.microedition.khronos.egl.EGL10.EGL_NO_CONTEXT;
import static javax.microedition.khronos.egl.EGL10.EGL_RED_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_RENDERABLE_TYPE;
import static javax.microedition.khronos.egl.EGL10.EGL_SAMPLES;
import static javax.microedition.khronos.egl.EGL10.EGL_STENCIL_SIZE;

import android.opengl.EGL14;
import android.opengl.EGLExt;
import dev.copra.desktop.internal.gl.GlApi;
import dev.copra.desktop.internal.gl.LwjglGl;
import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** The EGL under Android's own GLSurfaceView. Its contexts are Mesa's GLES 3.0, and its windows are framebuffers. */
public final class MesaEgl {
    private static final int BOTH_VERSIONS = EGL14.EGL_OPENGL_ES2_BIT | EGLExt.EGL_OPENGL_ES3_BIT_KHR;
    private static final ThreadLocal<Context> CURRENT = new ThreadLocal<>();

    private static volatile MesaEgl installed;

    public final AtomicInteger contextsMade = new AtomicInteger();
    public final AtomicInteger swaps = new AtomicInteger();

    /** What GL has refused. */
    public final List<String> errors = new CopyOnWriteArrayList<>();

    public volatile List<Config> configs = List.of(
            new Config(BOTH_VERSIONS, 10, 24, 8, 0),
            new Config(BOTH_VERSIONS, 8, 0, 0, 0),
            new Config(BOTH_VERSIONS, 8, 0, 8, 4),
            new Config(BOTH_VERSIONS, 8, 24, 8, 0));
    public volatile Config chosen;

    /** Whether a context can be current without a surface. */
    public volatile boolean surfaceless = true;

    volatile int width;
    volatile int height;
    private final Queue<CompletableFuture<Image>> screenshots = new ConcurrentLinkedQueue<>();
    private volatile Context latest;
    private volatile int error = EGL10.EGL_SUCCESS;

    public static final class Config extends EGLConfig {
        public final Map<Integer, Integer> attributes;

        public Config(int renderable, int channelBits, int depth, int stencil, int samples) {
            attributes = Map.of(
                    EGL_RENDERABLE_TYPE, renderable,
                    EGL_RED_SIZE, channelBits,
                    EGL_GREEN_SIZE, channelBits,
                    EGL_BLUE_SIZE, channelBits,
                    EGL_ALPHA_SIZE, channelBits,
                    EGL_DEPTH_SIZE, depth,
                    EGL_STENCIL_SIZE, stencil,
                    EGL_SAMPLES, samples);
        }

        boolean meets(int[] wanted) {
            for (int i = 0; wanted[i] != EGL_NONE; i += 2) {
                int has = attributes.get(wanted[i]);
                if (wanted[i] == EGL_RENDERABLE_TYPE ? (has & wanted[i + 1]) == 0 : has < wanted[i + 1]) {
                    return false;
                }
            }
            return true;
        }
    }

    private static final class Context extends EGLContext {
        final OffscreenContext mesa = OffscreenContext.openGles();
        final Gl gl = new LwjglGl(GlApi.GLES);
        volatile boolean lost;
    }

    /** Becomes what {@code EGLContext.getEGL()} returns. */
    void install() {
        installed = this;
        EGLContext.egl = (EGL10) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {EGL10.class},
                (proxy, method, arguments) -> call(method.getName(), arguments));
    }

    /** Returns the GL of the calling thread. Without a context it notes each call and ignores it, as a phone does. */
    static Gl gl() {
        Context current = CURRENT.get();
        return current != null
                ? current.gl
                : (Gl) Proxy.newProxyInstance(
                        Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (gl, call, args) -> {
                            installed.errors.add(call.getName() + " without a context");
                            return null;
                        });
    }

    /** Makes the next swap report a lost context, as a driver does after a reset. */
    public void loseContext() {
        latest.lost = true;
    }

    CompletableFuture<Image> nextPicture() {
        CompletableFuture<Image> picture = new CompletableFuture<>();
        screenshots.add(picture);
        return picture;
    }

    private Object call(String function, Object[] arguments) {
        return switch (function) {
            case "eglGetDisplay" -> new EGLDisplay() {};
            case "eglCreateWindowSurface" -> new EGLSurface() {};
            case "eglInitialize", "eglTerminate", "eglDestroySurface" -> true;
            case "eglGetError" -> error;
            case "eglChooseConfig" -> choose((int[]) arguments[1], (EGLConfig[]) arguments[2], (int[]) arguments[4]);
            case "eglGetConfigAttrib" -> {
                ((int[]) arguments[3])[0] = ((Config) arguments[1]).attributes.get((Integer) arguments[2]);
                yield true;
            }
            case "eglCreateContext" -> create((Config) arguments[1], (int[]) arguments[3]);
            case "eglDestroyContext" -> {
                ((Context) arguments[1]).mesa.close();
                yield true;
            }
            case "eglGetCurrentContext" -> CURRENT.get() == null ? EGL_NO_CONTEXT : CURRENT.get();
            case "eglMakeCurrent" -> makeCurrent(!arguments[1].equals(EGL10.EGL_NO_SURFACE), arguments[3]);
            case "eglSwapBuffers" -> swap();
            default -> throw new UnsupportedOperationException(function);
        };
    }

    private boolean choose(int[] wanted, EGLConfig[] found, int[] count) {
        Config[] fitting = configs.stream().filter(each -> each.meets(wanted)).toArray(Config[]::new);
        count[0] = fitting.length;
        if (found != null) {
            System.arraycopy(fitting, 0, found, 0, fitting.length);
        }
        return true;
    }

    private Context create(Config config, int[] attributes) {
        if (attributes[0] != EGL14.EGL_CONTEXT_CLIENT_VERSION || attributes[1] != 3) {
            errors.add("The context is not of version 3.");
        }
        chosen = config;
        latest = new Context();
        latest.mesa.release();
        contextsMade.incrementAndGet();
        return latest;
    }

    private boolean makeCurrent(boolean withSurface, Object wanted) {
        if (wanted instanceof Context && !withSurface && !surfaceless) {
            return false;
        }
        if (CURRENT.get() != null) {
            noteErrors();
            CURRENT.get().mesa.release();
            CURRENT.remove();
        }
        if (wanted instanceof Context context && context.mesa.makeCurrent()) {
            CURRENT.set(context);
            if (withSurface) {
                context.mesa.resize(width, height);
            } else {
                context.gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
            }
        }
        return true;
    }

    private boolean swap() {
        if (CURRENT.get().lost) {
            error = EGL11.EGL_CONTEXT_LOST;
            return false;
        }
        for (CompletableFuture<Image> wanted; (wanted = screenshots.poll()) != null; ) {
            wanted.complete(readPicture());
        }
        // What a swap leaves in the buffer is undefined, so a frame that draws nothing must show.
        gl().disable(Gl.SCISSOR_TEST);
        gl().clearColor(1, 0, 1, 1);
        gl().clear(Gl.COLOR_BUFFER_BIT);
        noteErrors();
        swaps.incrementAndGet();
        return true;
    }

    private Image readPicture() {
        ByteBuffer pixels = ByteBuffer.allocateDirect(width * height * 4);
        for (int row = 0; row < height; row++) {
            gl().readPixels(0, height - 1 - row, width, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, pixels.position(row * width * 4));
        }
        for (int alpha = 3; alpha < pixels.limit(); alpha += 4) {
            pixels.put(alpha, (byte) 255);
        }
        return new Image(width, height, pixels.rewind());
    }

    private void noteErrors() {
        int refused = CURRENT.get().mesa.takeError();
        if (refused != 0) {
            errors.add("GL error 0x" + Integer.toHexString(refused));
        }
    }
}
