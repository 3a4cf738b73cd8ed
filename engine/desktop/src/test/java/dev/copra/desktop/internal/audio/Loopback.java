package dev.copra.desktop.internal.audio;

import dev.copra.asset.FileUtils;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.audio.internal.Mixer;
import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.GameThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;

/** A game's audio, mixed by OpenAL into memory whenever the test asks. */
final class Loopback implements AutoCloseable {
    static final int RATE = 8000;

    final Mixer mixer;
    final SimpleAudioEngine audio;
    int timesOpened;

    private AlContext context;

    Loopback(Path folder) {
        FileUtils files = new FileUtils(getClass().getClassLoader(), () -> folder);
        files.setDefaultResourceRootPath(folder.toString());
        mixer = new Mixer(files, new DesktopAudio(this::open, () -> 0, name -> {}));
        audio = new SimpleAudioEngine(mixer, new GameThread());
    }

    static AlContext openContext() throws IOException {
        Natives.load();
        return new AlContext(
                SOFTLoopback.alcLoopbackOpenDeviceSOFT((CharSequence) null),
                SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                SOFTLoopback.ALC_STEREO_SOFT,
                SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                SOFTLoopback.ALC_FLOAT_SOFT,
                ALC10.ALC_FREQUENCY,
                RATE,
                0);
    }

    /** Returns left and right samples in turn, on the scale of 16-bit ones. */
    static short[] mix(AlContext context, int frames) {
        float[] mixed = new float[frames * 2];
        SOFTLoopback.alcRenderSamplesSOFT(context.device, mixed, frames);
        short[] samples = new short[mixed.length];
        for (int i = 0; i < mixed.length; i++) {
            samples[i] = (short) Math.round(mixed[i] * 32768);
        }
        return samples;
    }

    short[] mix(int frames) {
        return mix(context, frames);
    }

    /** Returns the left and right sample once OpenAL's short fade after a change is over. */
    short[] settled() {
        return Arrays.copyOfRange(mix(200), 398, 400);
    }

    private AlContext open() throws IOException {
        timesOpened++;
        context = openContext();
        return context;
    }

    @Override
    public void close() {
        mixer.close();
    }
}
