package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.physics.PhysicsBody;
import dev.copra.processor.read.Message;
import dev.copra.scene.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each misuse is one error, with its text, on its line. The fixtures under {@code bad} say which. */
class MisuseTest {
    @TempDir
    Path scratch;

    static Stream<Arguments> fixtures() throws IOException {
        return Fixtures.names("bad").stream()
                .flatMap(name -> Stream.of(Toolchain.values()).map(toolchain -> Arguments.of(name, toolchain)));
    }

    @ParameterizedTest(name = "{0} with {1}")
    @MethodSource("fixtures")
    void eachMisuseIsOneErrorOnItsLine(String fixture, Toolchain toolchain) throws IOException {
        ExpectedErrors.verify(toolchain, Job.of("bad/" + fixture), scratch);
    }

    @ParameterizedTest
    @EnumSource
    void aMissingEngineIsNamed(Toolchain toolchain) throws IOException {
        ExpectedErrors.verify(toolchain, Job.of("builds/no-engine").without(Node.class), scratch);
    }

    @ParameterizedTest
    @EnumSource
    void missingPhysicsIsNamed(Toolchain toolchain) throws IOException {
        ExpectedErrors.verify(toolchain, Job.of("builds/no-physics").without(PhysicsBody.class), scratch);
    }

    @Test
    void aRecordIsNoNode() throws IOException {
        // Not with ecj, which gives no position to a processor's error on a record.
        ExpectedErrors.verify(Toolchain.JAVAC, Job.of("builds/record"), scratch);
    }

    @ParameterizedTest
    @EnumSource
    void cyclicInheritanceIsAnErrorOfTheSource(Toolchain toolchain) throws IOException {
        assertThat(toolchain.compile(Job.of("builds/cycle"), scratch).errors())
                .isNotEmpty()
                .allMatch(note -> note.file().equals("Cycle.java"));
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() throws IOException {
        Job job = Job.of("builds/unwritable").withProcessors(new WatchedProcessor((name, origins) -> {
            throw new IOException("No space left on device");
        }));

        ExpectedErrors.verify(Toolchain.JAVAC, job, scratch);
    }

    /** These are the compiler's to report. The processor must neither crash on them nor add to them. */
    @ParameterizedTest(name = "{0} with {1}")
    @MethodSource("invalidJava")
    void invalidJavaGetsOnlyTheCompilersOwnErrors(String fixture, Toolchain toolchain) throws IOException {
        List<Note> alone = toolchain
                .compile(Job.of("invalid/" + fixture).withProcessors(new Bystander()), scratch)
                .errors();

        List<Note> errors =
                toolchain.compile(Job.of("invalid/" + fixture), scratch).errors();

        assertThat(alone).isNotEmpty();
        assertThat(errors).containsExactlyInAnyOrderElementsOf(alone);
    }

    static Stream<Arguments> invalidJava() throws IOException {
        return Fixtures.names("invalid").stream()
                .flatMap(name -> Stream.of(Toolchain.values()).map(toolchain -> Arguments.of(name, toolchain)));
    }

    @Test
    void everyMessageHasAFixture() throws IOException {
        String expected = String.join("\n", ExpectedErrors.in(Fixtures.javaFiles(Fixtures.ROOT)));

        assertThat(Message.values()).allSatisfy(message -> assertThat(expected).contains(message.tag()));
    }

    @Test
    void everyMessageIsInTheReference() throws IOException {
        String reference = Files.readString(Path.of("../../docs/annotations.md"));

        assertThat(List.of(Message.values()))
                .map(message -> message.tag().replaceAll("\\[copra:|]", "`"))
                .allMatch(reference::contains);
    }
}
