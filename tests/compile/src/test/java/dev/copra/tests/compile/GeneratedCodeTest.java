package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles each game under {@code good} without a warning, compares what was generated with {@code expected}, and runs
 * the game's {@code Check}. With {@code -Dgolden.update=true} it rewrites the expected files first.
 */
@CopraTest
class GeneratedCodeTest {
    @TempDir
    Path scratch;

    static Stream<Arguments> fixtures() throws IOException {
        return Fixtures.names("good").stream()
                .flatMap(name -> Stream.of(Toolchain.values()).map(toolchain -> Arguments.of(name, toolchain)));
    }

    @ParameterizedTest(name = "{0} with {1}")
    @MethodSource("fixtures")
    void isAsExpectedAndRuns(String fixture, Toolchain toolchain, TestGame game) throws Exception {
        Job job = Job.of("good/" + fixture).withOptions("-Werror", "-Xdoclint:all,-missing", "-parameters");

        Build build = toolchain.compile(job, scratch).succeeded();

        Path expected = Fixtures.ROOT.resolve("expected/" + fixture);
        if (Boolean.getBoolean("golden.update") && toolchain == Toolchain.JAVAC) {
            rewrite(expected, build.generated());
        }
        SortedMap<String, String> golden = Fixtures.read(expected);
        assertThat(build.generated().keySet()).isEqualTo(golden.keySet());
        golden.forEach(
                (file, text) -> assertThat(build.generated().get(file)).as(file).isEqualTo(text));
        build.play(Files.exists(build.classes().resolve("Check.class")) ? "Check" : fixture + ".Check", game);
    }

    @Test
    void passesErrorProneAndNullAway() throws IOException {
        Job job = Job.of("good")
                .withOptions(
                        "-Xmaxwarns",
                        "10000",
                        "-XDcompilePolicy=simple",
                        "-processorpath",
                        System.getProperty("java.class.path"),
                        "-Xplugin:ErrorProne -XepAllErrorsAsWarnings"
                                // These fault the user's own choice of package and type variables, which generated code
                                // must follow.
                                + " -Xep:DefaultPackage:OFF -Xep:TypeNameShadowing:OFF -Xep:JavaLangClash:OFF"
                                + " -XepOpt:NullAway:AnnotatedPackages=" + String.join(",", Fixtures.names("good")));
        Set<String> handwritten = job.sources.stream()
                .map(source -> source.getFileName().toString())
                .collect(Collectors.toSet());

        List<Note> notes = Toolchain.JAVAC.compile(job, scratch).notes();

        // The fixtures are odd on purpose, and their findings show that the checks ran.
        assertThat(notes)
                .anyMatch(note -> note.text().contains("[NullAway]"))
                .anyMatch(note -> note.text().contains("[UnusedMethod]"))
                .noneMatch(note -> note.kind() == Diagnostic.Kind.ERROR);
        assertThat(notes).filteredOn(note -> !handwritten.contains(note.file())).isEmpty();
    }

    private static void rewrite(Path folder, Map<String, String> files) throws IOException {
        if (Files.exists(folder)) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        for (var file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.writeString(target, file.getValue());
        }
    }
}
