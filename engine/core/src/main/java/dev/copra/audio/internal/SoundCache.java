package dev.copra.audio.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.AudioDevice.Sound;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Loads each file once, as an effect or as music. Loading is safe on any thread, and holds up no other. */
final class SoundCache {
    interface Loader {
        Sound load(byte[] file) throws IOException;
    }

    private final FileUtils files;
    private final AudioDevice device;
    private final Loader loader;
    private final Map<String, Sound> soundsByPath = new ConcurrentHashMap<>();

    SoundCache(FileUtils files, AudioDevice device, Loader loader) {
        this.files = files;
        this.device = device;
        this.loader = loader;
    }

    Sound load(String filename) {
        String path = files.requireFullPath(filename);
        Sound cached = soundsByPath.get(path);
        if (cached != null) {
            return cached;
        }
        Sound loaded = read(filename, path);
        Sound earlier = soundsByPath.putIfAbsent(path, loaded);
        if (earlier == null) {
            return loaded;
        }
        device.unload(loaded);
        return earlier;
    }

    @Nullable
    Sound find(String filename) {
        return soundsByPath.get(files.fullPathForFilename(filename));
    }

    void unloadIf(Predicate<Sound> unwanted) {
        for (Iterator<Sound> sounds = soundsByPath.values().iterator(); sounds.hasNext(); ) {
            Sound sound = sounds.next();
            if (unwanted.test(sound)) {
                sounds.remove();
                device.unload(sound);
            }
        }
    }

    long bytes() {
        long bytes = 0;
        for (Sound sound : soundsByPath.values()) {
            bytes += sound.bytes();
        }
        return bytes;
    }

    /** Returns a file's length, and keeps nothing. */
    double secondsOf(String filename) {
        Sound sound = read(filename, files.requireFullPath(filename));
        device.unload(sound);
        return sound.seconds();
    }

    private Sound read(String filename, String path) {
        try {
            return loader.load(files.getDataFromFile(path));
        } catch (IOException e) {
            throw new AssetException(
                    "Cannot load the sound \"" + filename + "\", found at " + path + ": " + e.getMessage(), e);
        }
    }
}
