package dev.copra.testing.internal;

import dev.copra.desktop.internal.gl.GlApi;
import dev.copra.desktop.internal.gl.LwjglGl;
import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.HostedGame;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** The GL context of one run of a test's game. There is none until pixels are asked for. */
public final class TestGraphics {
    private final HostedGame game;
    private final TestPlatform platform;
    private final GlApi api = Boolean.getBoolean("copra.gles") ? GlApi.GLES : GlApi.DESKTOP;
    private UnaryOperator<Gl> wrapper = UnaryOperator.identity();
    private volatile @Nullable OffscreenContext context;
    private int width;
    private int height;

    TestGraphics(HostedGame game, TestPlatform platform) {
        this.game = game;
        this.platform = platform;
    }

    /** Returns whether there is a context, so that frames draw. */
    public boolean isStarted() {
        return context != null;
    }

    /** Makes the context, unless there is one. Without GL the test is skipped, or in CI fails. */
    public void start() {
        if (!isStarted()) {
            remakeContext();
        }
    }

    /** Puts every GL call of the game through a wrapper from now on, in a new context. */
    public void wrap(UnaryOperator<Gl> wrapper) {
        this.wrapper = wrapper;
        remakeContext();
    }

    /** Counts the game's GL calls from now on, in a new context. */
    public GlCounter count() {
        GlCounter counter = new GlCounter();
        wrap(counter::around);
        return counter;
    }

    /** Destroys the context with all that is in it, as a phone may, and hands the game a new one. */
    public void remakeContext() {
        close();
        context = open();
        width = 0;
        bind();
        game.setGl(wrapper.apply(new LwjglGl(api)));
    }

    /** Makes the context, if there is one, current on this thread and as large as the frame. */
    void bind() {
        OffscreenContext current = context;
        if (current == null) {
            return;
        }
        if (!current.makeCurrent()) {
            // Only the thread that has a context can let go of it, so to this one it is as good as lost.
            remakeContext();
        } else if (width != platform.pixelsWide() || height != platform.pixelsHigh()) {
            current.resize(platform.pixelsWide(), platform.pixelsHigh());
            width = platform.pixelsWide();
            height = platform.pixelsHigh();
        }
    }

    /** Fails if GLES has refused a call, which it does in silence. */
    void checkErrors() {
        OffscreenContext current = context;
        int error = api == GlApi.GLES && current != null && current.makeCurrent() ? current.takeError() : 0;
        if (error != 0) {
            throw new AssertionFailedError("OpenGL ES refused a call, with error 0x" + Integer.toHexString(error)
                    + ". With Mesa, MESA_DEBUG=1 in the environment names the call.");
        }
    }

    void release() {
        OffscreenContext current = context;
        if (current != null) {
            current.release();
        }
    }

    void close() {
        OffscreenContext current = context;
        context = null;
        if (current != null) {
            current.close();
        }
    }

    private OffscreenContext open() {
        try {
            return api == GlApi.GLES ? OffscreenContext.openGles() : OffscreenContext.open();
        } catch (HostException e) {
            String reason = "This test looks at pixels. " + e.getMessage();
            if (Boolean.parseBoolean(System.getenv("CI"))) {
                throw new AssertionFailedError(reason + " It fails, and is not skipped, because CI=true.", e);
            }
            throw new TestAbortedException(reason, e);
        }
    }
}
