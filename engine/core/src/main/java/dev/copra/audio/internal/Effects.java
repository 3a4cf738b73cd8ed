package dev.copra.audio.internal;

import dev.copra.asset.FileUtils;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.AudioDevice.Playback;
import dev.copra.platform.internal.AudioDevice.Sound;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The effects that are playing, by their ids. */
public final class Effects {
    public static final int MAX_VOICES = 32;

    final SoundCache cache;

    private final AudioDevice device;
    private final Map<Integer, Playing> oldestFirst = new LinkedHashMap<>();
    private int lastId;
    private float volume = 1;
    private boolean held;

    Effects(FileUtils files, AudioDevice device) {
        this.device = device;
        cache = new SoundCache(files, device, device::loadEffect);
    }

    public void preload(String filename) {
        cache.load(filename);
    }

    public int play(Playback playback, float gain) {
        Sound sound = cache.load(playback.name());
        makeRoom();
        lastId = lastId == Integer.MAX_VALUE ? 1 : lastId + 1;
        oldestFirst.put(
                lastId, new Playing(sound, device.newVoice(sound, playback), playback.loop(), gain, volume, held));
        return lastId;
    }

    public boolean isSounding(int id) {
        Playing effect = oldestFirst.get(id);
        return effect != null && effect.isSounding();
    }

    public void setPaused(int id, boolean paused) {
        Playing effect = oldestFirst.get(id);
        if (effect != null) {
            effect.setPaused(paused);
        }
    }

    public void setAllPaused(boolean paused) {
        oldestFirst.values().forEach(effect -> effect.setPaused(paused));
    }

    public void stop(int id) {
        Playing effect = oldestFirst.remove(id);
        if (effect != null) {
            effect.stop();
        }
    }

    public void stopAll() {
        stopIf(effect -> true);
    }

    public float volume() {
        return volume;
    }

    public void setVolume(float volume) {
        this.volume = volume;
        oldestFirst.values().forEach(effect -> effect.setVolume(volume));
    }

    public void unload(String filename) {
        Sound sound = cache.find(filename);
        if (sound != null) {
            stopIf(effect -> effect.sound.equals(sound));
            cache.unloadIf(sound::equals);
        }
    }

    void unloadUnused() {
        stopIf(Playing::isOver);
        Set<Sound> used = new HashSet<>();
        oldestFirst.values().forEach(effect -> used.add(effect.sound));
        cache.unloadIf(sound -> !used.contains(sound));
    }

    void setHeld(boolean held) {
        this.held = held;
        oldestFirst.values().forEach(effect -> effect.setHeld(held));
    }

    private void makeRoom() {
        stopIf(Playing::isOver);
        if (oldestFirst.size() < MAX_VOICES) {
            return;
        }
        // A loop that is cut off stays off, and is missed more than the tail of a short sound.
        int victim = oldestFirst.keySet().iterator().next();
        for (Map.Entry<Integer, Playing> entry : oldestFirst.entrySet()) {
            if (!entry.getValue().loops) {
                victim = entry.getKey();
                break;
            }
        }
        stop(victim);
    }

    private void stopIf(Predicate<Playing> unwanted) {
        for (Iterator<Playing> effects = oldestFirst.values().iterator(); effects.hasNext(); ) {
            Playing effect = effects.next();
            if (unwanted.test(effect)) {
                effects.remove();
                effect.stop();
            }
        }
    }
}
