package dev.copra.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.TestGame;
import java.io.File;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/** What the tests need from the machine. Where it is lacking they are skipped, except in CI. */
final class Machine {
    private Machine() {}

    static void requireGl() {
        // The test kit skips or fails by the same rule.
        try (TestGame game = TestGame.open()) {
            game.screenshot();
        }
    }

    static void requireProgram(String program, String debianPackage) {
        boolean present = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(folder -> new File(folder, program).canExecute());
        String lack = program + " is not installed; on Debian it is in the package " + debianPackage;
        if ("true".equals(System.getenv("CI"))) {
            assertThat(present).withFailMessage(lack).isTrue();
        }
        Assumptions.assumeTrue(present, lack);
    }
}
