package dev.copra.platform.internal;

import dev.copra.platform.TargetPlatform;
import java.nio.file.Path;
import java.util.Locale;

/** What one game needs from the machine. Called on the game's thread, unless a method says otherwise. */
public interface Platform {
    TargetPlatform target();

    /** Returns the user's language and region. */
    Locale locale();

    /** Returns the game's clock in nanoseconds: monotonic in a window, stepped in tests and fixed-step runs. */
    long nanoTime();

    /** Returns whether that clock is stepped, so that a run should come out the same every time. */
    default boolean isStepped() {
        return false;
    }

    /** Returns the seed of the game's random numbers. */
    long randomSeed();

    /** Returns the folder for this game's saves, which need not exist yet. */
    Path dataFolder();

    /** Returns the loader whose resources are the game's assets, given that of its classes. */
    default ClassLoader assets(ClassLoader classes) {
        return classes;
    }

    ImageCodec images();

    FontLoader fonts();

    AudioDevice audio();

    Window window();

    /** Gives the game its GL context now, through {@link HostedGame#setGl}: it has none, and paints into a texture. */
    void supplyGl(HostedGame game);

    /** Makes a host that is waiting call {@link HostedGame#runPosted()} soon. Safe on any thread, at any time. */
    void wake();
}
