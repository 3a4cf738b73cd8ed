package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample games, as Eclipse and VS Code would build them. */
class SamplesTest {
    @Test
    void ecjCompilesTheSamplesAndGeneratesWhatJavacDoes(@TempDir Path scratch) throws IOException {
        List<Path> sources = Fixtures.javaFiles(Path.of("../../generated-samples/src/main/java")
                .toAbsolutePath()
                .normalize());

        Build ecj = Toolchain.ECJ.compile(new Job(sources), scratch).succeeded();

        assertThat(ecj.generated().keySet()).anyMatch(file -> file.endsWith("Launcher.java"));
        assertThat(ecj.generated())
                .isEqualTo(Toolchain.JAVAC
                        .compile(new Job(sources), scratch)
                        .succeeded()
                        .generated());
    }
}
