package dev.copra.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs commands in a folder, with no display. */
record Shell(Path folder, Map<String, String> environment, Path logs) {
    private static final int PATIENCE_MINUTES = 20;

    Shell in(Path other) {
        return new Shell(other, environment, logs);
    }

    Shell with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Shell(folder, more, logs);
    }

    /** Returns what a command printed, which must succeed without a warning. */
    String run(Object... command) throws IOException, InterruptedException {
        try (Running running = start(command)) {
            assertThat(running.finish())
                    .as("%s\n%s", List.of(command), running.output())
                    .isZero();
            assertThat(running.output()).doesNotContainPattern("(?im)^(\\[warn|.*\\bwarning:|.*deprecated)");
            return running.output();
        }
    }

    /** Returns what a command printed, which must fail. */
    String fail(Object... command) throws IOException, InterruptedException {
        try (Running running = start(command)) {
            assertThat(running.finish()).as("%s", running.output()).isNotZero();
            return running.output();
        }
    }

    Running start(Object... command) throws IOException {
        Path log = Files.createTempFile(logs, "command", ".log");
        // Through env, so that the command is sought on this shell's path.
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of("env"), Stream.of(command))
                        .map(String::valueOf)
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(WAYLAND_)?DISPLAY|MAVEN_.*|GIT_.*"));
        builder.environment().putAll(environment);
        return new Running(builder.start(), log);
    }

    record Running(Process process, Path log) implements AutoCloseable {
        String output() throws IOException {
            return Files.readString(log);
        }

        int finish() throws IOException, InterruptedException {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("It ends:\n%s", output())
                    .isTrue();
            return process.exitValue();
        }

        void await(String text) throws IOException, InterruptedException {
            for (int polls = 0; !output().contains(text); polls++) {
                assertThat(!process.waitFor(100, TimeUnit.MILLISECONDS) && polls < PATIENCE_MINUTES * 600)
                        .as("It goes on to say %s:\n%s", text, output())
                        .isTrue();
            }
        }

        @Override
        public void close() {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }
}
