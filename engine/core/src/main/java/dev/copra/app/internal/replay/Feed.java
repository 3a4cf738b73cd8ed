package dev.copra.app.internal.replay;

import dev.copra.asset.internal.Workers;
import dev.copra.platform.internal.Platform;
import dev.copra.schedule.internal.Inbox;

/** How a game gets what comes from outside: as the host gives it, through a {@link Recorder}, or from a {@link Replay}. */
public interface Feed extends AutoCloseable {
    /** Returns the machine as the game is to see it. */
    Platform platform();

    /** Makes the game's loading threads, whose results arrive when its inbox is drained. */
    Workers newWorkers(Inbox inbox);

    /** Takes a call from the host, and returns the game's answer if it has one. */
    boolean send(Step step, Subject game);

    /** Takes a frame from the host, and returns whether there is a new picture. */
    boolean frame(long nanos, Subject game);

    /** Returns the milliseconds since 1970. */
    default long timeOfDay() {
        return System.currentTimeMillis();
    }

    @Override
    default void close() {}

    /** Returns the feed that passes everything on. */
    static Feed live(Platform host) {
        return new Feed() {
            @Override
            public Platform platform() {
                return host;
            }

            @Override
            public Workers newWorkers(Inbox inbox) {
                return new Workers(inbox::post, host.isStepped());
            }

            @Override
            public boolean send(Step step, Subject game) {
                return step.playOn(game);
            }

            @Override
            public boolean frame(long nanos, Subject game) {
                return game.frame(nanos);
            }
        };
    }
}
