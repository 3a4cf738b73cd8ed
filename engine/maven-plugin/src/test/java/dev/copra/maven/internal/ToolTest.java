package dev.copra.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ToolTest {
    @Test
    void whatAToolSaysOnTheSideIsNoPartOfItsAnswer() throws IOException {
        String answer = Tool.ofJdk("java").run(List.of("--version"), Map.of("JAVA_TOOL_OPTIONS", "-Xss1m"));

        assertThat(answer).contains(String.valueOf(Runtime.version().feature())).doesNotContain("Picked up");
    }

    @Test
    void aFailureHasTheToolsOwnWords() {
        assertThatThrownBy(() -> Tool.ofJdk("java").run(List.of("--coconut")))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("failed", "--coconut");
        assertThatThrownBy(() -> Tool.ofJdk("jcoconut")).hasMessageContainingAll("jcoconut", "JAVA_HOME");
    }
}
