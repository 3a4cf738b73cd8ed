package dev.copra.desktop.internal.audio;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.AudioDevice.Playback;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTDirectChannelsRemix;

/** An OpenAL device and context. It is only ever current for single threads, so that games can run side by side. */
final class AlContext {
    final long device;

    private final long context;
    private final ALCapabilities capabilities;
    private final int panningEnabled;
    private final int pan;

    /** Takes over a device. The attributes end in 0. */
    AlContext(long device, int... attributes) throws IOException {
        this.device = device;
        boolean threadLocal = ALC10.alcIsExtensionPresent(device, "ALC_EXT_thread_local_context");
        context = threadLocal ? ALC10.alcCreateContext(device, attributes) : NULL;
        if (context == NULL) {
            ALC10.alcCloseDevice(device);
            throw new IOException("the sound device cannot be used; another program may be holding it.");
        }
        // LWJGL notes the first context's function addresses in unguarded statics.
        synchronized (AlContext.class) {
            var deviceCapabilities = ALC.createCapabilities(device);
            EXTThreadLocalContext.alcSetThreadContext(context);
            capabilities = AL.createCapabilities(deviceCapabilities);
        }
        panningEnabled = AL10.alGetEnumValue("AL_PANNING_ENABLED_SOFT");
        pan = AL10.alGetEnumValue("AL_PAN_SOFT");
    }

    static AlContext openDefault() throws IOException {
        Natives.load();
        NativeChatter.silence();
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        if (device == NULL) {
            throw new IOException("no sound device could be opened.");
        }
        return new AlContext(device, 0);
    }

    /** Every use starts with this, since the calling thread may have served another game in between. */
    void makeCurrent() {
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.setCurrentThread(capabilities);
    }

    static void leaveThread() {
        EXTThreadLocalContext.alcSetThreadContext(NULL);
    }

    /** Returns a source that goes straight to the left and right speakers, with none of OpenAL's 3D treatment. */
    int newSource(Playback playback) {
        makeCurrent();
        int source = AL10.alGenSources();
        AL10.alSourcei(
                source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT);
        AL10.alSourcei(source, panningEnabled, AL10.AL_TRUE);
        AL10.alSourcef(source, pan, playback.pan());
        AL10.alSourcef(source, AL10.AL_PITCH, playback.pitch());
        return source;
    }

    int upload(Clip clip) {
        makeCurrent();
        int buffer = AL10.alGenBuffers();
        fill(buffer, clip.format, clip.samples);
        return buffer;
    }

    static void fill(int buffer, SoundFile.Format format, short[] samples) {
        int layout = format.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16;
        AL10.alBufferData(buffer, layout, samples, format.rate());
    }

    void deleteBuffer(int buffer) {
        makeCurrent();
        AL10.alDeleteBuffers(buffer);
    }

    void close() {
        leaveThread();
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
