package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.processor.CopraProcessor;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Games that use what another processor generates in the same compilation. */
@CopraTest
class LaterRoundTest {
    private static final String GAME = "builds/later-round";

    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource
    void waitsForSuperclassesParametersAndConstants(Toolchain toolchain, TestGame game) throws Exception {
        Job together = Job.of(GAME);
        Job late = Job.of(GAME + "/game")
                .withProcessors(
                        new CopraProcessor(), new OnePerRound(Fixtures.read(Fixtures.ROOT.resolve(GAME + "/made"))));

        Build build = toolchain.compile(late, scratch).succeeded();

        assertThat(build.generated())
                .containsAllEntriesOf(
                        toolchain.compile(together, scratch).succeeded().generated());
        build.play("game.Check", game);
    }

    @ParameterizedTest
    @EnumSource
    void aTypeThatNeverComesIsAnErrorOnTheUsersLine(Toolchain toolchain) throws IOException {
        Build build = toolchain.compile(Job.of("builds/never-generated"), scratch);

        assertThat(build.errors())
                .singleElement()
                .asString()
                .startsWith("Ship.java:8: ")
                .contains("Config");
    }

    @ParameterizedTest
    @EnumSource
    void aNameThatAnotherProcessorTookIsOneError(Toolchain toolchain) throws IOException {
        OnePerRound rival = new OnePerRound("game", Map.of("ShipFactory.java", "package game; class ShipFactory {}"));

        ExpectedErrors.verify(toolchain, Job.of("builds/rival").withProcessors(rival, new CopraProcessor()), scratch);
    }

    /** Generates one source a round. */
    private static final class OnePerRound extends Bystander {
        private final String packageName;
        private final Iterator<Map.Entry<String, String>> sources;

        OnePerRound(Map<String, String> sources) {
            this("made", sources);
        }

        OnePerRound(String packageName, Map<String, String> sources) {
            this.packageName = packageName;
            this.sources = sources.entrySet().iterator();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (sources.hasNext()) {
                Map.Entry<String, String> source = sources.next();
                String name = packageName + "." + source.getKey().replace(".java", "");
                try (Writer writer =
                        processingEnv.getFiler().createSourceFile(name).openWriter()) {
                    writer.write(source.getValue());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }
}
