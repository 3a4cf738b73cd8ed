package dev.copra.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.platform.internal.Host;
import dev.copra.scene.Node;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;

/** This module has no {@link Host} on its class path. */
@ResourceLock(Resources.SYSTEM_ERR)
class ApplicationRunTest {
    private static final class Idle implements ApplicationDelegate {
        @Override
        public boolean applicationDidFinishLaunching() {
            return true;
        }

        @Override
        public void applicationDidEnterBackground() {}

        @Override
        public void applicationWillEnterForeground() {}
    }

    private final PrintStream realErrors = System.err;

    @AfterEach
    void restoreErrors() {
        System.setErr(realErrors);
    }

    @Test
    void missingHostIsNamedWithoutAStackTrace() {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        System.setErr(new PrintStream(errors, true, StandardCharsets.UTF_8));

        assertThat(new Application(new Idle()).run()).isEqualTo(1);
        assertThat(errors.toString(StandardCharsets.UTF_8))
                .contains("dev.copra:copra-desktop")
                .hasLineCount(1);
    }

    @Test
    void whatNeedsAGameSaysSoBeforeThereIsOne() {
        assertThatThrownBy(new Application(new Idle())::getCurrentLanguage).hasMessageContaining("has not started");
        assertThatThrownBy(Director::getInstance).hasMessageContainingAll("No game is running", "@OnLaunch");
        assertThatThrownBy(() -> new Node().post("news")).hasMessageContaining("No game is running");
    }
}
