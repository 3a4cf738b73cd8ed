package dev.copra.desktop.internal.window;

import dev.copra.desktop.internal.gl.Framebuffer;
import dev.copra.desktop.internal.loop.Surface;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.HostedGame;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/** A real window. It stays hidden until the first picture is presented. */
public final class WindowSurface implements Surface {
    private static final AtomicBoolean OPEN = new AtomicBoolean();

    /** The longest wait while we look out for something that raises no event, as a gamepad's buttons do not. */
    private static final long POLL_NANOS = 1_000_000_000 / 60;

    /** A window manager refuses a size in silence, so after this long the game is told the size that it really has. */
    private static final long RESIZE_PATIENCE_NANOS = 200_000_000;

    /** Windows rounds a shorter wait for events down to none, which would spin. */
    private static final long SHORTEST_EVENT_WAIT_NANOS = 1_000_000;

    private final WindowState state;
    private final boolean paced;
    private final long window;
    private final WindowGeometry geometry;
    private final WindowEvents events;
    private final GlfwGamepads devices = GlfwGamepads.open();
    private final Gamepads gamepads = new Gamepads(devices);
    private boolean sizeUnconfirmed;
    private long sizeRequestedAt;
    private boolean shown;
    private boolean closed;

    private WindowSurface(WindowState state, boolean paced, long window) {
        this.state = state;
        this.paced = paced;
        this.window = window;
        geometry = new WindowGeometry(window, state);
        events = new WindowEvents(window, state.text(), geometry);
    }

    /**
     * Makes the window, with its context current on this thread.
     *
     * @param paced false to ignore vsync, so that frames run as fast as they can
     * @throws HostException if there is no display or no usable GL
     */
    public static WindowSurface open(WindowState state, boolean paced) {
        if (!OPEN.compareAndSet(false, true)) {
            throw new HostException("Another game in this JVM has a window open, and there can be only one at a time."
                    + " Let that game end first, or run this one in a process of its own.");
        }
        try {
            return new WindowSurface(state, paced, WindowFactory.create(state));
        } catch (RuntimeException e) {
            OPEN.set(false);
            throw e;
        }
    }

    @Override
    public void pump(HostedGame game, long waitNanos) {
        if (state.takeSizeRequest()) {
            geometry.applySize();
            sizeUnconfirmed = true;
            sizeRequestedAt = System.nanoTime();
        }
        if (shown && state.takeChange()) {
            applyState();
        }
        boolean polling = sizeUnconfirmed || (gamepads.isAnyConnected() && events.isActive());
        await(polling ? Math.min(waitNanos, POLL_NANOS) : waitNanos);
        if (sizeUnconfirmed && System.nanoTime() - sizeRequestedAt > RESIZE_PATIENCE_NANOS) {
            sizeUnconfirmed = false;
            events.invalidate();
        }
        if (events.takeResize()) {
            geometry.reportTo(game);
        }
        events.deliver(game, geometry.unitsPerCoordinate());
        gamepads.poll(game.input(), events.isActive());
    }

    @Override
    public synchronized void wake() {
        if (!closed) {
            GLFW.glfwPostEmptyEvent();
        }
    }

    @Override
    public boolean isDamaged() {
        return !shown || events.isDamaged();
    }

    @Override
    public void present() {
        events.clearDamage();
        GLFW.glfwSwapBuffers(window);
        if (!shown) {
            shown = true;
            GLFW.glfwShowWindow(window);
            applyState();
        }
    }

    @Override
    public boolean isCloseRequested() {
        return events.isCloseRequested();
    }

    @Override
    public Image capture(HostedGame game) {
        // A window's own pixels are undefined where it is covered or minimised.
        try (Framebuffer framebuffer = new Framebuffer()) {
            framebuffer.bind(geometry.pixelsWide(), geometry.pixelsHigh());
            return game.capture();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            state.text().useClipboard(null);
            devices.close();
            Callbacks.glfwFreeCallbacks(window);
            WindowFactory.destroy(window);
            OPEN.set(false);
        }
    }

    private void await(long nanos) {
        if (nanos == 0 || events.hasPending()) {
            GLFW.glfwPollEvents();
        } else if (nanos == FOREVER) {
            GLFW.glfwWaitEvents();
        } else if (nanos >= SHORTEST_EVENT_WAIT_NANOS) {
            // Cut to a day, because Windows counts the wait in 32 bits.
            GLFW.glfwWaitEventsTimeout(Math.min(nanos / 1e9, 86_400));
        } else {
            LockSupport.parkNanos(nanos);
            GLFW.glfwPollEvents();
        }
    }

    private void applyState() {
        geometry.applyFullScreen();
        GLFW.glfwSetWindowTitle(window, state.title());
        GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_RESIZABLE, state.resizable() ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        GLFW.glfwSetInputMode(
                window, GLFW.GLFW_CURSOR, state.cursorVisible() ? GLFW.GLFW_CURSOR_NORMAL : GLFW.GLFW_CURSOR_HIDDEN);
        GLFW.glfwSwapInterval(paced && state.vsync() ? 1 : 0);
    }
}
