package dev.copra.bench.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Where the windows open. */
final class Display {
    private Display() {}

    /** Returns the environment that leads to a display, after starting an Xvfb if Linux has none. */
    static Map<String, String> open(Path log) throws IOException {
        if (!System.getProperty("os.name").equals("Linux")
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            return Map.of();
        }
        Process xvfb;
        try {
            xvfb = new ProcessBuilder(
                            "Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset")
                    .redirectError(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new BenchmarkException("There is no DISPLAY, and Xvfb did not start (" + e.getMessage()
                    + "). Install it: on Debian, apt-get install xvfb.");
        }
        String number = xvfb.inputReader(UTF_8).readLine();
        if (number == null) {
            throw new BenchmarkException(
                    "Xvfb ended before it opened a display. It printed:\n" + Files.readString(log));
        }
        return Map.of("DISPLAY", ":" + number);
    }
}
