package dev.copra.tests.endurance;

import dev.copra.testing.TestGame;

/** What these tests need of the machine. */
final class Machine {
    private Machine() {}

    /** Skips a test, or in CI fails it, wherever a screenshot would. */
    static void requireGl() {
        try (TestGame game = TestGame.open()) {
            game.screenshot();
        }
    }
}
