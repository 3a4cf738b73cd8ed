package dev.copra.desktop.internal;

import dev.copra.desktop.internal.audio.DesktopAudio;
import dev.copra.desktop.internal.font.FreeTypeLoader;
import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.FontLoader;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.Platform;
import org.jspecify.annotations.Nullable;

/** What is the same for every game on this machine, whether a player runs it or a test. */
public abstract class DesktopPlatform implements Platform {
    private final ImageCodec images = new StbCodec();
    private @Nullable FontLoader fonts;

    @Override
    public final TargetPlatform target() {
        return Natives.SYSTEM;
    }

    @Override
    public final ImageCodec images() {
        return images;
    }

    /** Returns a device that keeps time but makes no sound. A game asks once. */
    @Override
    public AudioDevice audio() {
        return DesktopAudio.silent(this::nanoTime, name -> {});
    }

    @Override
    public final FontLoader fonts() {
        if (fonts == null) {
            fonts = new FreeTypeLoader();
        }
        return fonts;
    }
}
