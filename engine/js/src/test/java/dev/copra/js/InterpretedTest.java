package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Errors come by other paths when nothing is compiled, as on Android. */
class InterpretedTest extends ErrorsTest {
    @BeforeAll
    static void interpret() {
        System.setProperty("copra.js.interpreted", "true");
    }

    @AfterAll
    static void compileAgain() {
        System.clearProperty("copra.js.interpreted");
    }

    @Test
    void noClassIsWrittenForAScript() {
        assertThat(failureOf("null.x").getCause().getStackTrace())
                .noneMatch(frame -> frame.getClassName().startsWith("org.mozilla.javascript.gen."));
    }
}
