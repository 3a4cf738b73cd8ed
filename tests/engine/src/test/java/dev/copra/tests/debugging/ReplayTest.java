package dev.copra.tests.debugging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.Key;
import dev.copra.app.internal.replay.Kind;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.testing.Replayed;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.ui.TextField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recording and replaying in the test kit. */
class ReplayTest {
    /** Written by the first release. It must play the same in every later one, so never record it again. */
    static final Path FORMAT_1 = Path.of("src/test/resources/debugging/format-1.replay");

    private final List<String> diary = new ArrayList<>();
    private Path file;

    @BeforeEach
    void nameTheFile(@TempDir Path folder) {
        file = folder.resolve("Zoë's bugs/one.replay");
    }

    @Test
    void aReplayOnAnotherMachineSeesAllThatTheRecordedGameSaw() throws IOException {
        List<String> recorded = record(ReplayTest::doEverything);

        try (TestGame game = anotherMachine()) {
            Replayed replayed = game.replay(file);

            assertThat(diary).isEqualTo(recorded);
            assertThat(replayed.isFaithful()).isTrue();
            assertThat(game.seed()).isEqualTo(99);
        }
        assertThat(Files.readAllLines(file).stream()
                        .skip(1)
                        .map(line -> line.split("\"", -1)[1])
                        .distinct())
                .as("the kinds of line that this tries")
                .hasSize(Kind.values().length);
    }

    @Test
    void thePictureComesBackAtItsOwnSizeAndDensity() {
        Screenshot recorded;
        try (TestGame game = anotherMachine()) {
            game.startRecording(file);
            game.hit(Key.W);
            game.step(2);
            game.resize(200, 180, 2);
            game.step(2);
            recorded = game.screenshot();
        }
        List<String> seen = List.copyOf(diary);

        try (TestGame game = TestGame.builder()
                .delegate(() -> new Witness(diary))
                .size(64, 64)
                .open()) {
            game.replay(file);

            game.screenshot().assertMatches(recorded, 0);
            assertThat(diary).isEqualTo(seen).anyMatch(line -> line.contains("view") && line.contains("300"));
        }
    }

    @Test
    void theFirstFormatStillPlaysAsItDid() throws IOException {
        try (TestGame game = anotherMachine()) {
            assertThat(game.replay(FORMAT_1).isFaithful()).isTrue();
            assertThat(diary).isEqualTo(Files.readAllLines(FORMAT_1.resolveSibling("format-1.diary.txt")));
        }
    }

    @Test
    void theCallThatCrashedTheGameIsInTheRecordingAndCrashesTheReplay() throws IOException {
        Path atTheCrash = file.resolveSibling("copy.replay");
        try (TestGame game = anotherMachine()) {
            game.startRecording(file);
            game.step(3);
            assertThatThrownBy(() -> game.press(Key.X)).hasMessage("the bug");
            Files.copy(file, atTheCrash);

            assertThatThrownBy(() -> game.replay(atTheCrash)).hasMessage("the bug");
            assertThat(diary).last().isEqualTo("4 down X");
        }
    }

    @Test
    void aTestTakesOverAtAnyFrameAndLooksAfterEach() {
        record(game -> {
            game.hit(Key.L, Key.S);
            game.step(9);
            game.hit(Key.B);
        });
        try (TestGame game = anotherMachine()) {
            List<Long> frames = new ArrayList<>();
            assertThat(game.replay(file, () -> frames.add(game.director().getTotalFrames()))
                            .frames())
                    .isEqualTo(10);
            assertThat(frames).containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, 10L);
            assertThatThrownBy(() -> game.replay(file, () -> game.press(Key.A))).hasMessageContaining("take over");

            game.replay(file, 2);
            game.press(Key.A);
            game.step(20);

            assertThat(diary).contains("1 loaded", "2 down A", "2 loaded").noneMatch(line -> line.endsWith("down B"));
            assertThat(diary)
                    .anyMatch(line -> line.endsWith("true"))
                    .last()
                    .asString()
                    .endsWith("false");
        }
    }

    @Test
    void aGameThatGoesAnotherWayIsFoundOut() {
        record(game -> game.step(70));

        try (TestGame game = TestGame.builder()
                .delegate(() ->
                        new Witness(diary, director -> director.getRandom().nextInt()))
                .open()) {
            assertThat(game.replay(file).isFaithful()).isFalse();
        }
    }

    @Test
    void aPasswordIsNotWrittenDown() throws IOException {
        record(game -> {
            game.hit(Key.Q);
            game.hit(Key.Z);
            game.type("z");
            game.setClipboard("zzz");
            game.hit(Key.LEFT_CONTROL, Key.V);
            assertThat(game.find(TextField.class).getString()).isEqualTo("zzzz");
            game.hit(Key.BACKSPACE);
        });

        assertThat(Files.readString(file)).doesNotContain("\"z", "\"Z");
        try (TestGame game = anotherMachine()) {
            game.replay(file);
            assertThat(game.find(TextField.class).getString()).isEqualTo("***");
        }
    }

    @Test
    void theLastRecordingIsKeptAndOtherFilesAreLeftAlone() throws IOException {
        record(game -> game.step(5));
        String first = Files.readString(file);
        record(game -> game.step(1));
        assertThat(file.resolveSibling("one.replay.previous")).hasContent(first);

        Files.writeString(file, "class Main {}");
        assertThatThrownBy(() -> record(TestGame::step)).hasMessageContaining("it exists, and is not a recording");
        assertThat(file).hasContent("class Main {}");
    }

    private static void doEverything(TestGame game) {
        game.step(2, 0.0123);
        game.hit(Key.S, Key.L, Key.P, Key.N);
        game.step(12);
        game.touch(10.1f, 20.7f).moveTo(33.3f, 44.4f).lift();
        game.touch(5, 5).cancel();
        game.mouse().moveTo(100, 50).click(MouseButton.RIGHT).scroll(0, -1.5f);
        game.connectGamepad(2)
                .press(GamepadButton.A)
                .move(GamepadAxis.LEFT_X, -0.3f)
                .disconnect();
        game.tilt(0.1f, -0.9f, 0);
        game.resize(600, 300, 2);
        game.setSafeInsets(80, 0, 0, 10);
        game.step();
        game.press(Key.A);
        game.loseFocus();
        game.gainFocus();
        game.hit(Key.P);
        game.background();
        game.step(1, 600);
        game.foreground();
        game.hit(Key.W, Key.T);
        game.type("é\"\\游😀");
        game.compose("かな");
        game.compose("");
        game.setClipboard("pasted");
        game.hit(Key.LEFT_CONTROL, Key.V);
        game.step();
        GameDriver.current().call(hosted -> hosted.input().backPressed());
        game.screenshot();
        GameDriver.current().graphics().remakeContext();
        game.step(50, 0.01);
    }

    private List<String> record(Consumer<TestGame> play) {
        try (TestGame game = TestGame.builder()
                .delegate(() -> new Witness(diary))
                .seed(99)
                .size(240, 160)
                .locale(Locale.CANADA_FRENCH)
                .open()) {
            game.step();
            game.startRecording(file);
            play.accept(game);
            return List.copyOf(diary);
        }
    }

    private TestGame anotherMachine() {
        return TestGame.builder().delegate(() -> new Witness(diary)).open();
    }
}
