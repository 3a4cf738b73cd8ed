package dev.copra.samples.shooter;

import dev.copra.annotations.Service;
import dev.copra.asset.Preferences;

/** The best score so far. The engine saves preferences when the game is minimised and when it ends. */
@Service
class HighScore {
    private static final String KEY = "best";

    private final Preferences preferences;

    HighScore(Preferences preferences) {
        this.preferences = preferences;
    }

    int get() {
        return preferences.getIntegerForKey(KEY, 0);
    }

    /** Keeps a score if it beats the best, and returns whether it did. */
    boolean offer(int score) {
        if (score <= get()) {
            return false;
        }
        preferences.setIntegerForKey(KEY, score);
        return true;
    }
}
