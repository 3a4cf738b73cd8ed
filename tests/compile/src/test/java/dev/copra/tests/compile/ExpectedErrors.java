package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the errors that a fixture expects: a comment {@code // error: TEXT} stands for one on the next line of code. */
final class ExpectedErrors {
    private static final String PREFIX = "// error: ";

    private ExpectedErrors() {}

    /** Returns them in the form of {@link Note#toString()}. */
    static List<String> in(List<Path> sources) throws IOException {
        List<String> errors = new ArrayList<>();
        for (Path source : sources) {
            List<String> lines = Files.readAllLines(source);
            List<String> pending = new ArrayList<>();
            for (int i = 0; i < lines.size(); i++) {
                String line = lines.get(i).strip();
                if (line.startsWith(PREFIX)) {
                    pending.add(line.substring(PREFIX.length()));
                    continue;
                }
                for (String text : pending) {
                    errors.add(source.getFileName() + ":" + (i + 1) + ": " + text);
                }
                pending.clear();
            }
        }
        return errors;
    }

    /** Requires that a compilation gives the errors that its sources expect, and no others. */
    static void verify(Toolchain toolchain, Job job, Path scratch) throws IOException {
        List<String> expected = in(job.sources);
        assertThat(expected).as("the errors that the fixture expects").isNotEmpty();
        assertThat(toolchain.compile(job, scratch).errors())
                .map(Note::toString)
                .containsExactlyInAnyOrderElementsOf(expected);
    }
}
