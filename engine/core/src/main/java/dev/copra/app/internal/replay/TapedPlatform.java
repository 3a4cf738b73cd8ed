package dev.copra.app.internal.replay;

import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.FontLoader;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.Window;
import java.nio.file.Path;
import java.util.Locale;

/** The machine as a recorded or replayed game sees it: whatever could differ between two runs is in the recording. */
record TapedPlatform(Platform host, Start start, AudioDevice audio, Window window) implements Platform {
    @Override
    public TargetPlatform target() {
        return start.platform();
    }

    @Override
    public Locale locale() {
        return start.locale();
    }

    @Override
    public long randomSeed() {
        return start.seed();
    }

    @Override
    public long nanoTime() {
        return host.nanoTime();
    }

    @Override
    public boolean isStepped() {
        return host.isStepped();
    }

    @Override
    public Path dataFolder() {
        return host.dataFolder();
    }

    @Override
    public ClassLoader assets(ClassLoader classes) {
        return host.assets(classes);
    }

    @Override
    public ImageCodec images() {
        return host.images();
    }

    @Override
    public FontLoader fonts() {
        return host.fonts();
    }

    @Override
    public void supplyGl(HostedGame game) {
        host.supplyGl(game);
    }

    @Override
    public void wake() {
        host.wake();
    }
}
