package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.TargetPlatform;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFolderTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"LINUX, .local/share", "MAC, Library/Application Support", "WINDOWS, AppData/Roaming"})
    void savesGoWhereTheSystemKeepsThem(TargetPlatform system, String folder) {
        assertThat(DataFolder.usual("com.example.stars", system, name -> null, home.toString()))
                .isEqualTo(home.resolve(folder).resolve("com.example.stars"));
    }

    @ParameterizedTest
    @CsvSource({"LINUX, XDG_DATA_HOME", "WINDOWS, APPDATA"})
    void theEnvironmentMovesThem(TargetPlatform system, String variable) {
        Map<String, String> environment = Map.of(variable, home.resolve("moved").toString());
        assertThat(DataFolder.usual("stars", system, environment::get, home.toString()))
                .isEqualTo(home.resolve("moved/stars"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "relative"})
    void aVariableThatIsNoAbsolutePathIsIgnored(String value) {
        assertThat(DataFolder.usual("stars", TargetPlatform.LINUX, name -> value, home.toString()))
                .isEqualTo(home.resolve(".local/share/stars"));
    }
}
