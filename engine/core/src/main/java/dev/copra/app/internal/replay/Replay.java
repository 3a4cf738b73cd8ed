package dev.copra.app.internal.replay;

import dev.copra.asset.internal.Workers;
import dev.copra.platform.internal.Log;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.Window;
import dev.copra.schedule.internal.Inbox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Gives a game a recording's calls in place of the host's: all up to the next frame, whenever the host plays one. */
public final class Replay implements Feed {
    /** A recorded frame that follows a trip to the background is as long as the trip. */
    private static final long LONGEST_WAIT_NANOS = 250_000_000;

    private static final long SHORTEST_WAIT_NANOS = 100_000;

    private final Recording recording;
    private final RecordingReader reader;
    private final TapedPlatform platform;
    private final TapedAudio audio;

    /** What the recording says happened inside the call that is being played. */
    private final Deque<Step> notes = new ArrayDeque<>();

    private @Nullable Step next;
    private long frames;
    private long frameNanos;
    private long age;
    private float hostPixelsPerUnit = 1;
    private boolean faithful = true;
    private boolean stopped;

    /** Overwrites the preferences in the host's folder for saves, which therefore must not be a player's own. */
    public Replay(Recording recording, Platform host) {
        this.recording = recording;
        if (recording.cutShort()) {
            Log.warn("The last line of " + recording.file() + " is cut short. The lines before it are played.");
        }
        Start start = recording.start();
        start.restorePreferences(host.dataFolder());
        audio = new TapedAudio(host.audio());
        platform = new TapedPlatform(host, start, audio, new ReplayWindow(host.window(), start));
        reader = new RecordingReader(recording.file());
        reader.start();
        next = reader.next();
    }

    @Override
    public Platform platform() {
        return platform;
    }

    @Override
    public Workers newWorkers(Inbox inbox) {
        Inbox loads = new Inbox(platform::wake);
        Workers workers = new Workers(loads::post, platform.isStepped());
        inbox.startEachDrainWith(() -> {
            if (stopped) {
                loads.drain();
            }
            while (take(Kind.LOADED) != null) {
                faithful(workers.deliverOne());
            }
        });
        return workers;
    }

    @Override
    public boolean send(Step step, Subject game) {
        if (stopped || step.kind() == Kind.REDRAW) {
            return step.playOn(game);
        }
        if (step.kind() == Kind.RESIZE && step.count(0) > 0 && step.count(2) > 0) {
            hostPixelsPerUnit = (float) step.count(2) / step.count(0);
        }
        if (step.kind() == Kind.LAUNCH) {
            Boolean launched = playThrough(Kind.LAUNCH, game);
            return launched != null ? launched : game.launch();
        }
        return false;
    }

    @Override
    public boolean frame(long nanos, Subject game) {
        if (stopped) {
            audio.poll(number -> {});
            return game.frame(nanos);
        }
        return Boolean.TRUE.equals(playThrough(Kind.FRAME, game));
    }

    /** Code that asks more often than the recorded did gets a time that at least does not jump to the present. */
    @Override
    public long timeOfDay() {
        Step recorded = take(Kind.TIME);
        if (recorded == null) {
            return Feed.super.timeOfDay() - age;
        }
        age = Feed.super.timeOfDay() - recorded.whole(0);
        return recorded.whole(0);
    }

    /** Returns whether the host's calls are still being dropped. */
    public boolean isPlaying() {
        return !stopped;
    }

    /** Returns whether the whole recording has been played. */
    public boolean isOver() {
        return next == null;
    }

    /** Returns how many frames have been played. */
    public long frames() {
        return frames;
    }

    public long totalFrames() {
        return recording.frames();
    }

    /** Returns whether the game has done what it did when it was recorded, as far as the recording can tell. */
    public boolean isFaithful() {
        return faithful;
    }

    /** Returns how long a host should wait for the replay to run at the recorded speed. */
    public long frameIntervalNanos() {
        return Math.max(SHORTEST_WAIT_NANOS, Math.min(frameNanos, LONGEST_WAIT_NANOS));
    }

    /** Leaves the rest of the recording, and gives the game back to the host. */
    @Override
    public void close() {
        stopped = true;
        notes.clear();
        reader.close();
    }

    /** Plays calls up to one of a kind, and returns its answer, or null if the recording or the game ends first. */
    private @Nullable Boolean playThrough(Kind last, Subject game) {
        while (next != null && !game.hasEnded()) {
            Step step = next;
            notes.clear();
            for (next = reader.next(); next != null && next.kind().isNote(); next = reader.next()) {
                notes.add(next);
            }
            boolean answer = play(step, game);
            if (step.kind() == last) {
                return answer;
            }
        }
        return null;
    }

    private boolean play(Step step, Subject game) {
        if (step.kind() == Kind.SOUND_ENDED) {
            audio.end(step.whole(0));
            return true;
        }
        if (step.kind() == Kind.FRAME) {
            frames++;
            frameNanos = step.whole(0);
        } else if (step.kind() == Kind.RESIZE) {
            askForPixels(step.count(2), step.count(3));
        }
        boolean answer = step.kind().isNote() || step.playOn(game);
        Step check = take(Kind.CHECK);
        faithful(check == null || check.count(0) == game.fingerprint());
        return answer;
    }

    /** The game draws the recorded pixels whatever the window has, so the window had better have as many. */
    private void askForPixels(int wide, int high) {
        Window window = platform.host().window();
        int width = Math.round(wide / hostPixelsPerUnit);
        int height = Math.round(high / hostPixelsPerUnit);
        if (Math.min(width, height) > 0 && (width != window.width() || height != window.height())) {
            window.setSize(width, height);
        }
    }

    private void faithful(boolean still) {
        if (faithful && !still) {
            faithful = false;
            Log.warn("By frame " + frames + " the game differs from the one that " + recording.file() + " recorded."
                    + " Its code or assets have changed, or it uses what no recording holds, such as Java's clocks"
                    + " or random numbers other than GameRandom's.");
        }
    }

    private @Nullable Step take(Kind kind) {
        if (notes.isEmpty()) {
            return null;
        }
        for (Iterator<Step> left = notes.iterator(); left.hasNext(); ) {
            Step note = left.next();
            if (note.kind() == kind) {
                left.remove();
                return note;
            }
        }
        return null;
    }

    /** Answers from the recording, and leaves the screen and the clipboard of whoever watches it alone. */
    private final class ReplayWindow extends TapedWindow {
        ReplayWindow(Window real, Start start) {
            super(real, start);
        }

        @Override
        public boolean setSize(int width, int height) {
            Step granted = take(Kind.SIZE_GRANTED);
            if (granted == null) {
                return real.setSize(width, height);
            }
            if (granted.flag(0)) {
                real.setSize(width, height);
            }
            return granted.flag(0);
        }

        @Override
        public String clipboard() {
            Step pasted = take(Kind.CLIPBOARD);
            return pasted != null ? pasted.text(0) : stopped ? real.clipboard() : "";
        }

        @Override
        public void setClipboard(String text) {
            if (stopped) {
                real.setClipboard(text);
            }
        }

        @Override
        public void setFullScreen(boolean fullScreen) {}

        @Override
        public void setCursorVisible(boolean visible) {}
    }
}
