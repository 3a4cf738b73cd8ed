package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.platform.internal.HostException;
import java.io.File;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/** What tests need from the machine. Where it is lacking they are skipped, except in CI. */
public final class Machine {
    private Machine() {}

    public static void require(boolean present, String lack) {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(present).withFailMessage("%s", lack).isTrue();
        }
        Assumptions.assumeTrue(present, lack);
    }

    public static void requireGl() {
        try {
            OffscreenContext.open().close();
        } catch (HostException e) {
            require(false, e.getMessage());
        }
    }

    public static void requirePrograms(String... programs) {
        for (String program : programs) {
            require(
                    Pattern.compile(File.pathSeparator)
                            .splitAsStream(System.getenv("PATH"))
                            .anyMatch(folder -> new File(folder, program).canExecute()),
                    program + " is not installed");
        }
    }
}
