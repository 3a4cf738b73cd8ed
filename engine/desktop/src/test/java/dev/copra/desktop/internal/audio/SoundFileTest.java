package dev.copra.desktop.internal.audio;

import static dev.copra.desktop.internal.audio.Sounds.ascii;
import static dev.copra.desktop.internal.audio.Sounds.decode;
import static dev.copra.desktop.internal.audio.Sounds.insert;
import static dev.copra.desktop.internal.audio.Sounds.resource;
import static dev.copra.desktop.internal.audio.Sounds.wav;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundFileTest {
    @ParameterizedTest
    @CsvSource({
        "u8.wav, 8000, 2, 0.004",
        "s16.wav, 8000, 2, 0.0001",
        "s24-extensible.wav, 8000, 1, 0.0001",
        "s32-extensible.wav, 8000, 1, 0.0001",
        "f32.wav, 8000, 1, 0.0001",
        "f64-extensible.wav, 8000, 1, 0.0001",
        "piped.wav, 8000, 2, 0.0001",
        "stereo.ogg, 44100, 2, 0.012",
        "mono.ogg, 22050, 1, 0.012",
        "cbr.mp3, 44100, 2, 0.02",
        "vbr-id3.mp3, 44100, 2, 0.005",
        "mono.mp3, 44100, 1, 0.005",
        "checksums.mp3, 44100, 2, 0.02",
        "mpeg2.mp3, 22050, 2, 0.02",
        "mpeg25.mp3, 8000, 1, 0.025",
        "ffmpeg.mp3, 48000, 2, 0.02"
    })
    void whatToolsWriteDecodesToTheTonesWithNothingBeforeOrAfter(String name, int rate, int channels, double error)
            throws IOException {
        Clip clip = decode(resource(name));

        assertThat(clip.format).isEqualTo(new SoundFile.Format(rate, channels, rate / 5));
        double squares = 0;
        for (int i = 0; i < clip.samples.length; i++) {
            int frame = i / channels;
            double tone = 0.5 * Math.sin(2 * Math.PI * (i % channels == 0 ? 440 : 660) * frame / rate);
            squares += Math.pow(clip.samples[i] / 32768.0 - tone, 2);
        }
        assertThat(Math.sqrt(squares / clip.samples.length)).isLessThan(error);
    }

    @Test
    void anMp3At24KilohertzDecodesAsAnotherDecoderHasIt() throws IOException {
        short[] ours = decode(resource("noise.mp3")).samples;
        short[] theirs = decode(resource("noise-decoded.wav")).samples;

        assertThat(ours).hasSameSizeAs(theirs);
        assertThat(IntStream.range(0, ours.length)
                        .map(i -> Math.abs(ours[i] - theirs[i]))
                        .max()
                        .orElseThrow())
                .isLessThan(50);
    }

    @Test
    void anMp3WithoutAnEncodersTagKeepsAllItsFrames() throws IOException {
        assertThat(decode(resource("untagged.mp3")).format.frames()).isEqualTo(9 * 1152);
    }

    @ParameterizedTest
    @ValueSource(strings = {"s16.wav", "stereo.ogg", "cbr.mp3"})
    void tagsAroundTheSoundChangeNothingEvenIfTheyHoldWhatLooksLikeSound(String name) throws IOException {
        byte[] clean = resource(name);
        byte[] id3 = insert(Arrays.copyOf(resource("mono.mp3"), 1024), 0, ascii("ID3\3\0\0\0\0\10\0"));
        byte[] tagged = insert(insert(clean, clean.length, Arrays.copyOf(ascii("TAGTone"), 128)), 0, id3);

        assertThat(decode(tagged).samples).isEqualTo(decode(clean).samples);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JUNK\3\0\0\0abc\0", "LIST\3\0\0\0abc", "fact\0\0\0\0"})
    void otherChunksOfAWavAreSkippedWithOrWithoutTheirPadding(String chunk) throws IOException {
        short[] samples = {1, -2, 3};
        byte[] file = insert(insert(wav(8000, 1, samples), 36, ascii(chunk)), 12, ascii(chunk));

        assertThat(decode(file).samples).isEqualTo(samples);
    }

    @Test
    void theSharedFilesHaveTheirKnownLengths() throws IOException {
        Path formats = Path.of(System.getProperty("copra.shared", "../../../shared"), "formats");
        assumeTrue(Files.isDirectory(formats), "the shared folder of real files is absent");

        assertThat(decode(Files.readAllBytes(formats.resolve("audio/click.wav"))).format)
                .isEqualTo(new SoundFile.Format(44_100, 1, 13_304));
        assertThat(decode(Files.readAllBytes(formats.resolve("audio/coin.ogg"))).format)
                .isEqualTo(new SoundFile.Format(44_100, 2, 12_643));
        SoundFile.Format mp3 = decode(Files.readAllBytes(formats.resolve("audio/gem-0.mp3"))).format;
        assertThat(List.of(mp3.rate(), mp3.channels())).containsExactly(44_100, 1);
        assertThat(mp3.seconds()).isCloseTo(1.28, within(0.08));
    }

    @ParameterizedTest
    @ValueSource(strings = {"s16.wav", "stereo.ogg", "cbr.mp3"})
    void aFileThatIsCutShortSaysSo(String name) throws IOException {
        byte[] file = resource(name);

        assertRefused(Arrays.copyOf(file, file.length * 2 / 3), "cut short");
    }

    @Test
    void aWrongFileIsRefusedWithItsCause() throws IOException {
        assertRefused(new byte[0], "it is empty");
        assertRefused(ascii("<html>Not found</html>"), "not a WAV, Ogg Vorbis or MP3");
        assertRefused(ascii("fLaC\0\0\0\0"), "a FLAC file");
        assertRefused(ascii("\0\0\0 ftypM4A "), "an MP4 (AAC) file");
        assertRefused(resource("opus.ogg"), "holds Opus");
        assertRefused(resource("adpcm.wav"), "compressed as ADPCM");
        assertRefused(wav(8000, 6, new short[6]), "6 channels");
        assertRefused(wav(0, 1, new short[6]), "sample rate is 0 Hz");
        assertRefused(wav(8000, 1), "no samples");
        byte[] ogg = resource("stereo.ogg");
        ogg[200] ^= 1;
        assertRefused(ogg, "the page at byte 58 is damaged");
    }

    @Test
    void whatIsTooLongForAnEffectIsRefusedUndecodedButStreams() throws IOException {
        byte[] mp3 = resource("untagged.mp3");
        ByteBuffer repeated = ByteBuffer.allocate(mp3.length * 1700);
        while (repeated.hasRemaining()) {
            repeated.put(mp3);
        }

        assertRefused(repeated.array(), "Play it as background music");
        assertThat(new Track(repeated.array()).file.format().frames()).isEqualTo(1700 * 9 * 1152);
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> decode(file)).isInstanceOf(IOException.class).hasMessageContaining(cause);
    }
}
