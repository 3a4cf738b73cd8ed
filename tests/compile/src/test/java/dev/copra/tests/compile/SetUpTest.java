package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.annotations.GameNode;
import dev.copra.processor.CopraProcessor;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import javax.annotation.processing.Processor;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a build can hold, or fail to hold, the processor. */
@CopraTest
class SetUpTest {
    @TempDir
    Path scratch;

    @Test
    void aGameBuiltWithoutTheProcessorFailsWithTheSettingToAdd(TestGame game) throws IOException {
        Build build = Toolchain.JAVAC
                .compile(Job.of("good/unnamed/Rock.java").withProcessors(new Bystander()), scratch)
                .succeeded();
        Build check = Toolchain.JAVAC
                .compile(Job.of("builds/skipped").withLibrary(build.classes()), scratch)
                .succeeded();

        assertThatThrownBy(() -> check.play("Check", game)).hasMessageContainingAll("Rock", "annotationProcessorPaths");
    }

    @Test
    void theJarHasNoClassOutsideItsOwnPackages() throws IOException {
        try (JarFile jar = new JarFile(processorJar().toFile())) {
            assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
                    .anyMatch(name -> name.endsWith("/JavaFile.class"))
                    .allMatch(name -> name.startsWith("dev/copra/processor/"));
        }
    }

    @Test
    void anotherJavaPoetAheadOfTheProcessorDoesNoHarm() throws IOException {
        Path jar = processorJar();
        Path rival = Toolchain.JAVAC
                .compile(Job.of("builds/other-javapoet"), scratch)
                .succeeded()
                .classes();
        URL[] processorPath = {
            rival.toUri().toURL(),
            jar.toUri().toURL(),
            Fixtures.locationOf(GameNode.class).toUri().toURL()
        };

        try (URLClassLoader loader = new URLClassLoader(processorPath, ClassLoader.getPlatformClassLoader())) {
            Processor found =
                    ServiceLoader.load(Processor.class, loader).findFirst().orElseThrow();
            Build build = Toolchain.JAVAC
                    .compile(Job.of("good/stars").withProcessors(found), scratch)
                    .succeeded();

            assertThat(build.generated()).isEqualTo(Fixtures.read(Fixtures.ROOT.resolve("expected/stars")));
        }
    }

    @Test
    void aGameNeedsNoJspecify() throws IOException {
        Job job = Job.of("builds/no-jspecify").without(Nullable.class);

        assertThat(Toolchain.JAVAC.compile(job, scratch).succeeded().generated().get("game/StarsLauncher.java"))
                .contains("private Stars game;");
    }

    @Test
    void aGameInAModuleHasNoWarnings() throws IOException {
        Path output = plainJavac("builds/module", "--add-reads", "game=ALL-UNNAMED");

        assertThat(output.resolve("game/ShipWiring.class")).exists();
    }

    @Test
    void textSurvivesAnEncodingThatLacksItsLetters() throws IOException {
        Path output = plainJavac("builds/ascii", "-encoding", "US-ASCII");

        assertThat(output.resolve("game/StarsLauncher.java"))
                .content(StandardCharsets.US_ASCII)
                .contains(".withTitle(\"Zo\\u00eb\")");
    }

    @Test
    void aMarkdownCommentCannotEndItsJavadoc() throws IOException {
        assumeTrue(Runtime.version().feature() >= 23, "Markdown comments need JDK 23");

        Build build =
                Toolchain.JAVAC.compile(Job.of("builds/markdown"), scratch).succeeded();

        assertThat(build.generated().get("game/LevelFactory.java")).contains("Loads levels/*&#47;map.txt.");
    }

    /** Compiles with real files, which a module and an encoding need, and returns the output folder. */
    private Path plainJavac(String fixture, String... options) throws IOException {
        Job job = Job.of(fixture);
        List<String> arguments = new ArrayList<>(List.of(options));
        String classPath = job.classPath().stream().map(File::toString).collect(Collectors.joining(File.pathSeparator));
        arguments.addAll(List.of(
                "-Xlint:all,-processing",
                "-Werror",
                "-d",
                scratch.toString(),
                "-cp",
                classPath,
                "-processor",
                CopraProcessor.class.getName()));
        job.sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, console, console, arguments.toArray(String[]::new));
        assertThat(status).as(() -> console.toString(StandardCharsets.UTF_8)).isZero();
        return scratch;
    }

    private static Path processorJar() {
        Path location = Fixtures.locationOf(CopraProcessor.class);
        assumeTrue(Files.isRegularFile(location), "The processor has no jar before the package phase: run mvn verify");
        return location;
    }
}
