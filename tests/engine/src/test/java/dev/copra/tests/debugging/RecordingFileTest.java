package dev.copra.tests.debugging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.internal.replay.Recording;
import dev.copra.platform.internal.HostException;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recordings as they arrive: mailed, edited, cut short or damaged. */
class RecordingFileTest {
    private String sound;
    private Path file;

    @BeforeEach
    void readTheSoundOne(@TempDir Path folder) throws IOException {
        sound = Files.readString(ReplayTest.FORMAT_1);
        file = folder.resolve("bug.replay");
    }

    @Test
    void whatAnEditorDoesToItChangesNothing() throws IOException {
        Recording clean = open(sound);

        assertThat(open("\uFEFF"
                        + sound.replace("\n", "\r\n\r\n").replace("\",", "\", ").strip()))
                .isEqualTo(clean);
        assertThat(Recording.open(Files.writeString(file, sound, StandardCharsets.UTF_16)))
                .isEqualTo(clean);
    }

    @Test
    void cutAtAnyByteItPlaysTheLinesBefore() throws IOException {
        for (int length = sound.indexOf('\n'); length < sound.length(); length++) {
            String kept = sound.substring(0, length);
            Recording cut = open(kept);

            assertThat(cut.frames())
                    .as(kept)
                    .isEqualTo(kept.lines()
                            .filter(line -> line.matches("\\[\"frame\".*]"))
                            .count());
            assertThat(cut.cutShort()).isEqualTo(!kept.endsWith("\n") && sound.charAt(length) != '\n');
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ["frame"]                  | "frame" takes 1 values, not 0
            ["frame",-1]               | "frame" takes no negative number
            ["frame",0.5]              | "frame" needs a whole number of 64 bits, not 0.5
            ["frame",[1]]              | expected a list like
            ["frame",1                 | it is not valid JSON
            ["jump"]                   | "jump" is nothing that a recording holds
            ["key","ANY",true]         | "key" needs the name of a Key, not "ANY"
            ["key","A",1]              | "key" needs true or false, not 1
            ["mouseMove",1e99,0]       | "mouseMove" needs a number, not 1e99
            ["resize",99999,1,1,1]     | a frame's sides go up to 16384
            ["composing","a",2]        | the caret lies beyond the text
            ["launch"]                 | the game is launched again
            hello there                | it is not valid JSON
            []                         | expected a list like
            """)
    void aDamagedLineIsNamed(String line, String cause) {
        String start = sound.substring(0, sound.indexOf('\n'));

        assertThatThrownBy(() -> open(start + "\n[\"launch\"]\n" + line + "\n"))
                .isInstanceOf(HostException.class)
                .hasMessageContaining("bug.replay: line 3 is damaged: " + cause);
    }

    @Test
    void aNewerFormatIsRefusedWhateverElseItHolds() {
        assertThatThrownBy(() -> open("{\"devices\":[{}],\"copraRecording\":2}\n<binary>"))
                .hasMessageContaining("from a newer version of the engine (format 2; this one reads up to 1)");
    }

    @Test
    void whatIsNoRecordingIsRefused() {
        assertThatThrownBy(() -> Recording.open(file)).hasMessageContaining("there is no such file");
        assertThatThrownBy(() -> Recording.open(file.getParent())).hasMessageContaining("it is not a file");
        assertThatThrownBy(() -> open("")).hasMessageContaining("it is empty");
        assertThatThrownBy(() -> open("{\"version\":1}")).hasMessageContaining("it is not a recording");
        assertThatThrownBy(() -> Recording.open(ReplayTest.FORMAT_1.resolveSibling("dot.png")))
                .hasMessageContaining("it is not a recording");
        assertThatThrownBy(() -> open(sound.replace("\"seed\"", "\"deed\""))).hasMessageContaining("has no \"seed\"");
    }

    @Test
    void anotherGameRefusesItAndGoesOn() {
        try (TestGame game = TestGame.open()) {
            assertThatThrownBy(() -> game.replay(ReplayTest.FORMAT_1)).hasMessageContaining("recorded in \"witness\"");
            assertThat(game.hasEnded()).isFalse();
        }
    }

    @Test
    void randomDamageIsReadOrRefusedButNeverACrash() throws IOException {
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 500; round++) {
            byte[] bytes = sound.getBytes(StandardCharsets.UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(round % 2 == 0 ? 128 : 256);
            try {
                Recording.open(Files.write(file, bytes));
            } catch (HostException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(400);
    }

    private Recording open(String text) throws IOException {
        return Recording.open(Files.writeString(file, text));
    }
}
