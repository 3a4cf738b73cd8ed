package dev.copra.app.internal.replay;

import dev.copra.asset.internal.Workers;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.Platform;
import dev.copra.schedule.internal.Inbox;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Writes each call down before the game gets it, so that the one which crashes the game is in the recording. */
public final class Recorder implements Feed {
    private static final int FRAMES_BETWEEN_CHECKS = 60;

    private final RecordingWriter writer;
    private final TapedPlatform platform;
    private final TapedAudio audio;
    private final TapedWindow window;
    private final Passwords passwords = new Passwords();
    private final LongConsumer soundEnded = this::writeSoundEnded;
    private long frames;

    /** Whether the game has had no call since it was drawn, so that drawing it again changes nothing. */
    private boolean drawn;

    /** @throws HostException if the file cannot be written */
    public Recorder(Path file, GameSettings settings, Platform host) {
        Start start = Start.of(settings, host);
        writer = new RecordingWriter(file, start);
        audio = new TapedAudio(host.audio());
        window = new TapedWindow(host.window(), start) {
            @Override
            public boolean setSize(int width, int height) {
                boolean granted = real.setSize(width, height);
                write(Step.of(Kind.SIZE_GRANTED, granted));
                return granted;
            }

            @Override
            public String clipboard() {
                String text = real.clipboard();
                write(Step.of(Kind.CLIPBOARD, text));
                return text;
            }
        };
        platform = new TapedPlatform(host, start, audio, window);
    }

    @Override
    public Platform platform() {
        return platform;
    }

    /** Loads get a queue of their own, so that no race decides their place among the game's own posted tasks. */
    @Override
    public Workers newWorkers(Inbox inbox) {
        Inbox loads = new Inbox(platform::wake);
        inbox.startEachDrainWith(loads::drain);
        Workers workers = new Workers(loads::post, platform.isStepped());
        workers.beforeEachDelivery(() -> write(Step.of(Kind.LOADED)));
        return workers;
    }

    @Override
    public boolean send(Step step, Subject game) {
        boolean redraw = step.kind() == Kind.REDRAW;
        if (!(redraw && drawn)) {
            audio.poll(soundEnded);
            write(step);
        }
        drawn = redraw;
        return step.playOn(game);
    }

    @Override
    public boolean frame(long nanos, Subject game) {
        audio.poll(soundEnded);
        writer.writeFrame(nanos);
        drawn = game.frame(nanos);
        if (++frames % FRAMES_BETWEEN_CHECKS == 0) {
            write(Step.of(Kind.CHECK, game.fingerprint()));
        }
        return drawn;
    }

    @Override
    public long timeOfDay() {
        long now = Feed.super.timeOfDay();
        write(Step.of(Kind.TIME, now));
        return now;
    }

    @Override
    public void close() {
        writer.close();
    }

    private void writeSoundEnded(long number) {
        write(Step.of(Kind.SOUND_ENDED, number));
    }

    private void write(Step step) {
        Step allowed = passwords.censor(step, window.secret);
        if (allowed != null) {
            writer.write(allowed);
        }
    }
}
