package dev.copra.android.internal;

import android.content.Context;
import android.os.SystemClock;
import dev.copra.android.internal.audio.AndroidAudio;
import dev.copra.android.internal.font.TypefaceLoader;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.FontLoader;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.Window;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/** The phone as a game sees it. It holds no Activity, since the game outlives those. */
final class AndroidPlatform implements Platform {
    private final Context application;
    private final Window window;
    private final Runnable wake;
    private final long seed = new Random().nextLong();
    private final ImageCodec images = new BitmapCodec();
    private final FontLoader fonts;

    AndroidPlatform(Context application, Window window, Runnable wake) {
        this.application = application;
        this.window = window;
        this.wake = wake;
        fonts = new TypefaceLoader(application.getCacheDir());
    }

    @Override
    public TargetPlatform target() {
        return TargetPlatform.ANDROID;
    }

    @Override
    public Locale locale() {
        return application.getResources().getConfiguration().getLocales().get(0);
    }

    @Override
    public long nanoTime() {
        return SystemClock.elapsedRealtimeNanos();
    }

    @Override
    public long randomSeed() {
        return seed;
    }

    @Override
    public Path dataFolder() {
        return application.getFilesDir().toPath();
    }

    @Override
    public ClassLoader assets(ClassLoader classes) {
        return new ApkAssets(application.getAssets(), classes);
    }

    @Override
    public ImageCodec images() {
        return images;
    }

    @Override
    public FontLoader fonts() {
        return fonts;
    }

    @Override
    public AudioDevice audio() {
        return new AndroidAudio(application.getCacheDir());
    }

    @Override
    public Window window() {
        return window;
    }

    @Override
    public void supplyGl(HostedGame game) {
        throw new IllegalStateException("A game has its GL context from its launch until it has shut down.");
    }

    @Override
    public void wake() {
        wake.run();
    }
}
