package dev.copra.desktop.internal.window;

import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.desktop.internal.loop.Surface;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostedGame;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.opengl.GL33C;

/** A framebuffer in place of a window: one pixel to the frame unit, and no input. */
public final class HeadlessSurface implements Surface {
    private final Thread gameThread = Thread.currentThread();
    private final WindowState state;
    private final OffscreenContext context = OffscreenContext.open();
    private boolean sized;

    /** @throws dev.copra.platform.internal.HostException if the machine has no usable GL */
    public HeadlessSurface(WindowState state) {
        this.state = state;
    }

    @Override
    public void pump(HostedGame game, long waitNanos) {
        if (state.takeSizeRequest() || !sized) {
            sized = true;
            context.resize(state.width(), state.height());
            game.resize(state.width(), state.height(), state.width(), state.height());
        } else {
            LockSupport.parkNanos(waitNanos);
        }
    }

    @Override
    public void wake() {
        LockSupport.unpark(gameThread);
    }

    @Override
    public boolean isDamaged() {
        return false;
    }

    @Override
    public void present() {
        GL33C.glFlush();
    }

    @Override
    public boolean isCloseRequested() {
        return false;
    }

    @Override
    public Image capture(HostedGame game) {
        pump(game, 0);
        return game.capture();
    }

    @Override
    public void close() {
        context.close();
    }
}
