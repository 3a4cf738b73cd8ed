package dev.copra.js;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** The interpreter reaches properties by other paths, and its names are not constants. */
class InterpretedInheritanceTest extends InheritanceTest {
    @BeforeAll
    static void interpret() {
        System.setProperty("copra.js.interpreted", "true");
    }

    @AfterAll
    static void compileAgain() {
        System.clearProperty("copra.js.interpreted");
    }
}
