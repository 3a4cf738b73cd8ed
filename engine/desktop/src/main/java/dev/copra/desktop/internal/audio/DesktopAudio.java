package dev.copra.desktop.internal.audio;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.Log;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One game's sound. OpenAL is loaded for the first voice that is to be heard, so a silent game pays nothing. */
public final class DesktopAudio implements AudioDevice {
    /** Opens the device that a game is heard on. */
    interface Output {
        AlContext open() throws IOException;
    }

    private final LongSupplier nanoTime;
    private final Consumer<String> played;

    // Concurrent, because a loading thread unloads the sound that it finds to be loaded twice.
    private final Map<Clip, Integer> buffers = new ConcurrentHashMap<>();
    private @Nullable Output output;
    private @Nullable AlContext context;

    DesktopAudio(@Nullable Output output, LongSupplier nanoTime, Consumer<String> played) {
        this.output = output;
        this.nanoTime = nanoTime;
        this.played = played;
    }

    /** Plays on the machine's default device or, with one warning, silently if there is none. */
    public static AudioDevice audible(LongSupplier nanoTime) {
        return new DesktopAudio(() -> AlContext.openDefault(), nanoTime, name -> {});
    }

    /** Loads files and keeps time, but makes no sound. The listener is told the name of each sound that starts. */
    public static AudioDevice silent(LongSupplier nanoTime, Consumer<String> played) {
        return new DesktopAudio(null, nanoTime, played);
    }

    @Override
    public Sound loadEffect(byte[] file) throws IOException {
        return new Clip(SoundFile.of(file));
    }

    @Override
    public Sound loadMusic(byte[] file) throws IOException {
        return new Track(file);
    }

    @Override
    public Voice newVoice(Sound sound, Playback playback) {
        played.accept(playback.name());
        AlContext al = context();
        if (sound instanceof Clip clip) {
            return al == null
                    ? new SilentVoice(clip.format, playback, nanoTime)
                    : new ClipVoice(al, buffers.computeIfAbsent(clip, al::upload), playback);
        }
        SoundFile file = ((Track) sound).file;
        return al == null ? new SilentVoice(file.format(), playback, nanoTime) : StreamVoice.start(al, file, playback);
    }

    @Override
    public void unload(Sound sound) {
        Integer buffer = sound instanceof Clip clip ? buffers.remove(clip) : null;
        if (buffer != null && context != null) {
            context.deleteBuffer(buffer);
        }
    }

    @Override
    public void close() {
        if (context != null) {
            buffers.values().forEach(context::deleteBuffer);
            buffers.clear();
            context.close();
            context = null;
        }
    }

    private @Nullable AlContext context() {
        if (context == null && output != null) {
            try {
                context = output.open();
            } catch (IOException | LinkageError e) {
                output = null;
                Log.warn("The game runs without sound: " + Natives.describe(e));
            }
        }
        return context;
    }
}
