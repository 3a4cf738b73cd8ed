package dev.copra.desktop.internal.audio;

import dev.copra.platform.internal.AudioDevice;
import org.lwjgl.openal.AL10;

/** An effect on an OpenAL source of its own. */
final class ClipVoice implements AudioDevice.Voice {
    private final AlContext context;
    private final int source;

    ClipVoice(AlContext context, int buffer, AudioDevice.Playback playback) {
        this.context = context;
        source = context.newSource(playback);
        AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
        AL10.alSourcei(source, AL10.AL_LOOPING, playback.loop() ? AL10.AL_TRUE : AL10.AL_FALSE);
    }

    @Override
    public void play() {
        context.makeCurrent();
        AL10.alSourcePlay(source);
    }

    @Override
    public void pause() {
        context.makeCurrent();
        AL10.alSourcePause(source);
    }

    @Override
    public void setGain(float gain) {
        context.makeCurrent();
        AL10.alSourcef(source, AL10.AL_GAIN, gain);
    }

    @Override
    public boolean isOver() {
        context.makeCurrent();
        return AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED;
    }

    @Override
    public void stop() {
        context.makeCurrent();
        AL10.alDeleteSources(source);
    }
}
