package dev.copra.maven.internal.apk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.maven.internal.BuildException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The tools have other names there.")
class AndroidToolsTest {
    @TempDir
    Path root;

    @Test
    void theSdksNewestToolsWinOverThoseOnThePath() throws IOException {
        for (String folder : new String[] {"bin", "sdk/build-tools/9.0.0", "sdk/build-tools/35.0.1"}) {
            touch(folder + "/aapt2", folder + "/zipalign", folder + "/apksigner");
        }
        touch("framework.apk", "sdk/platforms/android-9/android.jar", "sdk/platforms/android-35/android.jar");
        Files.createDirectories(root.resolve("sdk/platforms/android-36"));

        AndroidTools tools = find(Map.of("ANDROID_HOME", root + "/sdk", "PATH", root + "/bin"));

        assertThat(tools.apksigner().executable()).isEqualTo(root.resolve("sdk/build-tools/35.0.1/apksigner"));
        assertThat(tools.framework()).isEqualTo(root.resolve("sdk/platforms/android-35/android.jar"));
    }

    @Test
    void eachMissingToolIsNamedWithHowToGetIt() throws IOException {
        touch("bin/zipalign");

        assertThatThrownBy(() -> find(Map.of("ANDROID_HOME", root + "/nowhere", "PATH", root + "/bin")))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll(
                        "without aapt2, apksigner, Android's resources",
                        "apt-get install aapt apksigner android-framework-res\n",
                        "(it is " + root + "/nowhere)",
                        "sdkmanager");
    }

    private AndroidTools find(Map<String, String> environment) {
        return AndroidTools.find(environment, root.resolve("framework.apk"));
    }

    private void touch(String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.createFile(root.resolve(file));
        }
    }
}
