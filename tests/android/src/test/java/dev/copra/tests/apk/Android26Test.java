package dev.copra.tests.apk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.maven.internal.apk.ApiCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Android26Test {
    @Test
    void theModulesThatRunOnPhonesCallNothingThatItLacks() throws IOException {
        List<Path> modules =
                Inputs.join(Inputs.engine(), Inputs.javaScript(), Inputs.holding("dev.copra.physics.PhysicsBody"));
        List<Path> libraries = Inputs.join(Inputs.libraries(), Inputs.holding("org.dyn4j.world.World"));

        assertThat(ApiCheck.find(modules, libraries))
                .as("Calls that would crash on Android 8. For Stream.toList(), use collect(Collectors.toList())")
                .isEmpty();
    }

    @Test
    void theCheckFindsCallsAndMethodReferencesButNotWhatIsRewrittenOrGuarded(@TempDir Path folder) throws IOException {
        assertThat(ApiCheck.find(Inputs.game("late", folder), Inputs.engine()))
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("DesktopEditor:", "String.lines()"),
                        fault -> assertThat(fault).contains("Late:", "ByteBuffer.slice(int, int)"),
                        fault -> assertThat(fault).contains("Late:", "Stream.toList()"));
    }
}
