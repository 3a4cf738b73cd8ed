package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Errors come by other paths when nothing is compiled, as on Android. */
@ExtendWith(Interpreting.class)
class InterpretedTest extends ErrorsTest {
    @Test
    void noClassIsWrittenForAScript() {
        assertThat(failureOf("null.x").getCause().getStackTrace())
                .noneMatch(frame -> frame.getClassName().startsWith("org.mozilla.javascript.gen."));
    }
}
