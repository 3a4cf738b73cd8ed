package dev.copra.app;

import dev.copra.app.internal.replay.Feed;
import dev.copra.app.internal.replay.Recorder;
import dev.copra.app.internal.replay.Recording;
import dev.copra.app.internal.replay.Replay;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.RunOptions;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The flags that record, replay and open the overlay.
 *
 * @param overlay whether the overlay starts open or is turned off; null leaves it on its key
 */
record DebugFlags(
        @Nullable Path recordTo,
        @Nullable Recording replayed,
        @Nullable Boolean overlay) {
    /** @throws HostException if a flag makes no sense, or the recording cannot be replayed in this game */
    static DebugFlags read(Function<String, @Nullable String> flags, GameSettings settings) {
        Path replay = RunOptions.path("copra.replay", flags);
        Recording recording = null;
        if (replay != null) {
            refuseBesideReplay(flags, "record", "a replay is a recording already");
            refuseBesideReplay(flags, "size", "the recording sets the frame's size");
            refuseBesideReplay(flags, "data", "a replay starts from the recorded preferences, in a temporary folder");
            recording = Recording.open(replay);
            recording.checkIsOf(settings);
        }
        return new DebugFlags(
                RunOptions.path("copra.record", flags), recording, RunOptions.truth("copra.debug", flags));
    }

    /** Returns the options for the host. A replay that nobody watches need not wait for the clock. */
    RunOptions adjust(RunOptions given) {
        if (replayed == null) {
            return given;
        }
        int frames = given.headless() && given.frames() == 0 ? Integer.MAX_VALUE : given.frames();
        return new RunOptions(given.headless(), frames, given.screenshot(), 0, 0, null, true);
    }

    Feed feed(GameSettings settings, Platform host) {
        if (replayed != null) {
            return new Replay(replayed, host);
        }
        return recordTo != null ? new Recorder(recordTo, settings, host) : Feed.live(host);
    }

    private static void refuseBesideReplay(Function<String, @Nullable String> flags, String name, String reason) {
        if (flags.apply("copra." + name) != null) {
            throw new HostException("A replay cannot take the flag \"" + name + "\": " + reason + ". Leave it out.");
        }
    }
}
