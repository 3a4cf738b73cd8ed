package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Games that extend the annotated classes of a library. */
@CopraTest
class AcrossJarsTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource
    void inheritedHooksRunOnceAndInSourceOrder(Toolchain toolchain, TestGame game) throws Exception {
        Path library = jar(toolchain, Job.of("builds/jars/library"));

        Build build = toolchain
                .compile(Job.of("builds/jars/game").withLibrary(library), scratch)
                .succeeded();

        build.play("game.Check", game);
    }

    @ParameterizedTest
    @EnumSource
    void misusesAreFoundAgainstClassFilesToo(Toolchain toolchain) throws IOException {
        Path library = jar(toolchain, Job.of("bad/other-package/library"));

        ExpectedErrors.verify(toolchain, Job.of("bad/other-package/game").withLibrary(library), scratch);
    }

    @ParameterizedTest
    @EnumSource
    void aBrokenHookOfALibraryBuiltWithoutTheProcessorIsAnError(Toolchain toolchain) throws IOException {
        Path library = jar(toolchain, Job.of("builds/unchecked/library").withProcessors(new Bystander()));

        ExpectedErrors.verify(toolchain, Job.of("builds/unchecked/game").withLibrary(library), scratch);
    }

    @Test
    void anInheritedHookWhoseServiceIsNotOnTheClassPathIsAnError() throws IOException {
        Build library = Toolchain.JAVAC
                .compile(Job.of("builds/incomplete/library"), scratch)
                .succeeded();
        Files.delete(library.classes().resolve("library/Cloud.class"));

        ExpectedErrors.verify(
                Toolchain.JAVAC, Job.of("builds/incomplete/game").withLibrary(library.classes()), scratch);
    }

    private Path jar(Toolchain toolchain, Job job) throws IOException {
        Path classes = toolchain.compile(job, scratch).succeeded().classes();
        Path jar = classes.resolveSibling("library.jar");
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
                .isZero();
        return jar;
    }
}
