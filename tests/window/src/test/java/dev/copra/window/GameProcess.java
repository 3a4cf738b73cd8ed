package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A game in a JVM of its own. */
final class GameProcess implements AutoCloseable {
    private final Process process;
    private final Path output;
    private final Path errors;
    private final PrintWriter input;
    private int linesRead;

    GameProcess(ProcessBuilder command, Path folder) throws IOException {
        output = Files.createTempFile(folder, "output", ".txt");
        errors = Files.createTempFile(folder, "errors", ".txt");
        process = command.redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        input = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** Reads on to the next line of output that starts so, and returns the rest of it. */
    String awaitLine(String start) {
        return Patience.await("the line '" + start + "'")
                .until(() -> readOn(start), Optional::isPresent)
                .orElseThrow();
    }

    void send(String line) {
        input.println(line);
    }

    /** Sends a line, and returns the rest of the answer that starts so. */
    String ask(String line, String start) {
        send(line);
        return awaitLine(start);
    }

    int exitStatus() {
        Patience.await("the game's end").until(() -> !process.isAlive());
        return process.exitValue();
    }

    /** Returns the whole lines of standard output so far. */
    List<String> output() throws IOException {
        boolean ended = !process.isAlive();
        String text = Files.readString(output);
        return (ended ? text : text.substring(0, text.lastIndexOf('\n') + 1))
                .lines()
                .toList();
    }

    String errors() throws IOException {
        return Files.readString(errors);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private Optional<String> readOn(String start) throws IOException {
        boolean alive = process.isAlive();
        List<String> lines = output();
        while (linesRead < lines.size()) {
            String line = lines.get(linesRead++);
            if (line.startsWith(start)) {
                return Optional.of(line.substring(start.length()));
            }
        }
        assertThat(alive)
                .withFailMessage("No '%s' came in %s%n%s", start, lines, errors())
                .isTrue();
        return Optional.empty();
    }
}
