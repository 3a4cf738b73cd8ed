package dev.copra.samples.platformer;

import dev.copra.annotations.Key;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;

/** Someone at the keyboard, who watches the hero and touches nothing but keys. */
record Player(TestGame game) {
    static final int TILE = 16;

    /** Starts a game from the title screen. */
    Player begin() {
        type(Key.ENTER);
        game.advance(1);
        return this;
    }

    Hero hero() {
        return game.find(Hero.class);
    }

    float feet() {
        return hero().getPositionY() - 8;
    }

    String text(String label) {
        return game.find(Label.class, label).getString();
    }

    void type(Key key) {
        game.press(key);
        game.release(key);
    }

    /** Runs to the right until the hero has come so many tiles from the map's edge, and keeps the key down. */
    void runTo(double column) {
        game.press(Key.RIGHT);
        game.advanceUntil(() -> hero().getPositionX() >= column * TILE, 10);
    }

    void stop() {
        game.release(Key.RIGHT);
        game.step(10);
    }

    /** Runs on and makes a full jump at each of these columns. */
    void leapAt(double... columns) {
        for (double column : columns) {
            runTo(column);
            game.press(Key.SPACE);
            game.step(5);
            game.advanceUntil(() -> hero().isStanding(), 10);
            game.release(Key.SPACE);
        }
    }

    /** Returns how high the feet come in so many frames. */
    float peakIn(int frames) {
        float peak = feet();
        for (int i = 0; i < frames; i++) {
            game.step();
            peak = Math.max(peak, feet());
        }
        return peak;
    }
}
