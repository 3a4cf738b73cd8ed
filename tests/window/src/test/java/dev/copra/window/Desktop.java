package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** An X server and a window manager of a test class's own. */
final class Desktop implements BeforeAllCallback, BeforeEachCallback, AfterAllCallback {
    static final int WIDTH = 1280;
    static final int HEIGHT = 800;

    private final Deque<Process> processes = new ArrayDeque<>();
    private Path folder;
    private String display;

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        Machine.requireProgram("Xvfb", "xvfb");
        Machine.requireProgram("openbox", "openbox");
        Machine.requireProgram("xdotool", "xdotool");
        Machine.requireProgram("wmctrl", "wmctrl");
        Machine.requireProgram("xwininfo", "x11-utils");
        Machine.requireGl();
        folder = Files.createTempDirectory(Path.of("target"), "desktop").toAbsolutePath();

        String options =
                "-displayfd 1 -screen 0 " + WIDTH + "x" + HEIGHT + "x24 -fbdir . -nocursor -nolisten tcp -noreset";
        String number = keep(command(("Xvfb " + options).split(" ", -1))).readLine();
        assertThat(number).as("the display of Xvfb, whose log is in %s", folder).isNotNull();
        display = ":" + number;
        try (InputStream settings = Desktop.class.getResourceAsStream("openbox.xml")) {
            Files.copy(settings, folder.resolve("rc.xml"));
        }
        // Openbox runs this command once it manages windows.
        BufferedReader openbox =
                keep(command("openbox", "--sm-disable", "--config-file", "rc.xml", "--startup", "echo ready"));
        assertThat(openbox.lines().anyMatch("ready"::equals))
                .as("openbox, whose log is in %s, has started", folder)
                .isTrue();
    }

    /** Takes the pointer away from where the next window's buttons will be. */
    @Override
    public void beforeEach(ExtensionContext context) {
        xdotool("mousemove 0 0");
    }

    @Override
    public void afterAll(ExtensionContext context) {
        while (!processes.isEmpty()) {
            Process process = processes.pop();
            process.destroy();
            process.onExit().join();
        }
    }

    String display() {
        return display;
    }

    /** Waits for a window to show, and gives it the keyboard. */
    XWindow window(String title) {
        String id = Patience.await("a window called " + title)
                .until(() -> run("xdotool", "search", "--onlyvisible", "--name", "^" + title + "$"), s -> !s.isEmpty());
        XWindow window = new XWindow(this, id);
        window.activate();
        return window;
    }

    /** Returns a part of the screen, from the XWD file that Xvfb draws into. */
    Picture capture(Rectangle area) {
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            // The pixels end the file, four bytes each.
            long size = 4L * WIDTH * HEIGHT;
            int[] screen = new int[WIDTH * HEIGHT];
            file.map(FileChannel.MapMode.READ_ONLY, file.size() - size, size)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer()
                    .get(screen);
            return Picture.of(screen, WIDTH, HEIGHT, area);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs xdotool with arguments that hold no spaces. */
    String xdotool(String arguments) {
        return run(("xdotool " + arguments).split(" ", -1));
    }

    /** Runs an X client, and returns what it prints. Callers judge it by that, or by its effect. */
    String run(String... client) {
        try {
            Process process = command(client).start();
            CompletableFuture.delayedExecutor(Patience.DEADLINE.toSeconds(), TimeUnit.SECONDS)
                    .execute(process.toHandle()::destroyForcibly);
            try (InputStream output = process.getInputStream()) {
                return new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private BufferedReader keep(ProcessBuilder command) throws IOException {
        Process process = command.start();
        processes.push(process);
        return process.inputReader(StandardCharsets.UTF_8);
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("errors.log").toFile()));
        // The user's own settings stay out of it.
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        builder.environment().put("HOME", folder.toString());
        if (display != null) {
            builder.environment().put("DISPLAY", display);
        }
        return builder;
    }
}
