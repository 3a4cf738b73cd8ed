package dev.copra.app;

import dev.copra.spi.GameSettings;

/**
 * Hears the life of an application. The processor writes one for a {@code @GameDelegate} class; a handwritten one runs
 * with {@code new Application(delegate).run()}.
 */
public interface ApplicationDelegate {
    /** Runs once, before the window shows. Run the first scene here, and return true; false exits. */
    boolean applicationDidFinishLaunching();

    /** Runs when the game is minimised or left. The engine itself stops frames, and saves preferences afterwards. */
    void applicationDidEnterBackground();

    /** Runs when the game comes back from the background, never at launch. */
    void applicationWillEnterForeground();

    /** Runs once as the game ends, after its scenes have exited, also after a failed launch or an uncaught error. */
    default void applicationWillTerminate() {}

    /** Returns the game's id, title and design; by default, those of a game whose id is this class's name. */
    default GameSettings getSettings() {
        return GameSettings.of(getClass().getName());
    }
}
