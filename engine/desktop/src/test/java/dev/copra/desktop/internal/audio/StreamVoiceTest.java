package dev.copra.desktop.internal.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.AudioDevice.Playback;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No frame is played here, and nothing calls the music: its own thread has to keep it going. */
@Timeout(60)
class StreamVoiceTest {
    private static final int SECOND = Loopback.RATE;

    private AlContext context;
    private StreamVoice voice;

    @AfterEach
    void close() {
        voice.stop();
        context.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"s24-extensible.wav", "mpeg25.mp3"})
    void aLoopLosesAndAddsNoSample(String name) throws Exception {
        byte[] file = Sounds.resource(name);
        short[] once = Sounds.decode(file).samples;
        play(file, true);

        for (int second = 0; second < 5; second++) {
            awaitBlocks(StreamVoice.BLOCKS);
            short[] expected = new short[2 * SECOND];
            for (int i = 0; i < expected.length; i++) {
                expected[i] = once[(second * SECOND + i / 2) % once.length];
            }
            assertThat(Loopback.mix(context, SECOND)).isEqualTo(expected);
        }
        assertThat(voice.isOver()).isFalse();
    }

    @Test
    void musicThatDoesNotLoopIsOverAfterItsLastSample() throws Exception {
        play(ramp(3 * SECOND + 7), false);
        awaitBlocks(StreamVoice.BLOCKS);
        Loopback.mix(context, 3 * SECOND / 2);
        awaitBlocks(13);

        Loopback.mix(context, 3 * SECOND / 2);
        assertThat(voice.isOver()).isFalse();
        assertThat(Loopback.mix(context, 7)).endsWith(24_006, 24_006);
        while (!voice.isOver()) {
            Thread.sleep(2);
        }
    }

    @Test
    void musicThatRanDryGoesOnFromWhereItWas() throws Exception {
        play(ramp(4 * SECOND), false);
        awaitBlocks(StreamVoice.BLOCKS);
        StreamVoice starved = voice;
        synchronized (starved) {
            Loopback.mix(context, 3 * SECOND);
            assertThat(voice.isOver()).isFalse();
        }

        awaitBlocks(StreamVoice.BLOCKS);
        assertThat(Loopback.mix(context, 501)).endsWith(2 * SECOND + 500);
    }

    private void play(byte[] file, boolean loop) throws IOException {
        context = Loopback.openContext();
        voice = StreamVoice.start(context, SoundFile.of(file), new Playback("music", loop, 1, 0));
        voice.play();
    }

    private void awaitBlocks(int blocks) throws InterruptedException {
        while (voice.blocksAhead() < blocks) {
            Thread.sleep(2);
        }
    }

    private static byte[] ramp(int frames) {
        short[] samples = new short[frames];
        for (int i = 0; i < frames; i++) {
            samples[i] = (short) i;
        }
        return Sounds.wav(SECOND, 1, samples);
    }
}
