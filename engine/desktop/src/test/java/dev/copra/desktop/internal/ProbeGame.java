package dev.copra.desktop.internal;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.HostSession;
import dev.copra.platform.internal.Log;
import dev.copra.platform.internal.RunOptions;
import dev.copra.platform.internal.Window;
import dev.copra.spi.GameSettings;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.Scanner;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;

/** A process around a {@link FakeGame}: it prints what the host does, and obeys lines on standard input. */
final class ProbeGame extends FakeGame {
    private static final int ROUNDS = 9;
    private static final int FRAMES_A_ROUND = 100;

    private final com.sun.management.ThreadMXBean threads =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Queue<String> commands = new ConcurrentLinkedQueue<>();
    private final HostSession session;
    private boolean measuring;
    private long allocated;
    private long leastInARound = Long.MAX_VALUE;

    private ProbeGame(HostSession session) {
        this.session = session;
    }

    public static void main(String[] arguments) {
        GameSettings settings =
                GameSettings.of("probe").withTitle("Probe").withDesignResolution(320, 200, ResolutionPolicy.SHOW_ALL);
        int status = 0;
        try (HostSession session = new DesktopHost().open(settings, RunOptions.read(System::getProperty))) {
            ProbeGame game = new ProbeGame(session);
            game.report("saves " + session.dataFolder());
            Stream.of(arguments).forEach(game::obey);
            Thread reader = new Thread(game::readCommands);
            reader.setDaemon(true);
            reader.start();
            session.loop(game);
            game.shutdown();
        } catch (HostException e) {
            Log.error(e.getMessage());
            status = 1;
        }
        System.exit(status);
    }

    @Override
    protected void report(String event) {
        System.out.println(event);
    }

    @Override
    public boolean frame() {
        if (frames == 0) {
            report("frame");
        } else if (measuring && frames % FRAMES_A_ROUND == 0) {
            endRound();
        }
        obeyCommands();
        return super.frame();
    }

    @Override
    public void runPosted() {
        obeyCommands();
    }

    @Override
    public void enterForeground() {
        super.enterForeground();
        frames = 0;
    }

    /** Counts the quietest round: the JVM links a native call when it is first made, which may be in any of them. */
    private void endRound() {
        long total = threads.getCurrentThreadAllocatedBytes();
        leastInARound = Math.min(leastInARound, total - allocated);
        allocated = total;
        if (frames == ROUNDS * FRAMES_A_ROUND) {
            report("bytes a frame " + leastInARound / FRAMES_A_ROUND);
        }
    }

    private void readCommands() {
        Scanner lines = new Scanner(System.in, StandardCharsets.UTF_8);
        while (lines.hasNextLine()) {
            commands.add(lines.nextLine());
            session.wake();
        }
    }

    private void obeyCommands() {
        while (!commands.isEmpty()) {
            obey(commands.remove());
        }
    }

    private void obey(String command) {
        Window window = session.window();
        switch (command) {
            case "stop" -> animating = false;
            case "slow" -> interval = TimeUnit.HOURS.toNanos(1);
            case "full screen" -> window.setFullScreen(true);
            case "windowed" -> window.setFullScreen(false);
            case "grow" -> window.setSize(400, 300);
            case "tall" -> window.setSize(1000, 2000);
            case "announce" -> announceSize(200, 100);
            case "rename" -> window.setTitle("Renamed");
            case "end" -> ended = true;
            case "exit" -> System.exit(7);
            case "measure" -> {
                window.setVsync(false);
                interval = TimeUnit.MILLISECONDS.toNanos(2);
                measuring = true;
            }
            default -> throw new IllegalArgumentException(command);
        }
        report("did " + command);
    }

    /** Calls back as GLFW does when a window manager tells of a size that it has yet to apply. */
    private static void announceSize(int width, int height) {
        long handle = GLFW.glfwGetCurrentContext();
        var pixels = GLFW.glfwSetFramebufferSizeCallback(handle, null);
        var size = GLFW.glfwSetWindowSizeCallback(handle, null);
        GLFW.glfwSetFramebufferSizeCallback(handle, pixels);
        GLFW.glfwSetWindowSizeCallback(handle, size);
        pixels.invoke(handle, width, height);
        size.invoke(handle, width, height);
    }
}
