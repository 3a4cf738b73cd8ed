package dev.copra.tests.apk;

import static dev.copra.tests.apk.Inputs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.FileUtils;
import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.apk.ApkBuilder;
import dev.copra.maven.internal.apk.ApkRequest;
import dev.copra.maven.internal.apk.AppDetails;
import dev.copra.tests.apk.game.Odd;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packs games as a user's build does. The sample's APK, which is shrunk, is checked by .ci/check-apk. */
class ApkTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private Path apk;

    @BeforeEach
    void needTools() {
        apk = folder.resolve("my game.apk");
        boolean installed = List.of("aapt", "aapt2", "zipalign", "apksigner", "dexdump").stream()
                .allMatch(tool -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(place -> Files.exists(Path.of(place, tool))));
        Assumptions.assumeTrue(
                installed || Boolean.parseBoolean(System.getenv("CI")),
                "It takes the packages aapt, android-framework-res, zipalign, apksigner and dexdump.");
    }

    @Test
    void aJavaScriptGameWithNoActivityOfItsOwnBecomesAnApk() throws Exception {
        List<Path> game = Inputs.game("game", folder);
        Files.writeString(Files.createDirectory(game.get(0).resolve("res")).resolve("level #1+.txt"), "coconuts");
        Files.writeString(
                Files.createDirectories(folder.resolve("android/assets")).resolve("extra.txt"), "more");

        build(Inputs.join(game, Inputs.javaScript()), List.of(), null, null);

        assertThat(warnings).isEmpty();
        assertThat(run("apksigner", "verify", "--print-certs", apk)).contains("CN=Android Debug");
        run("zipalign", "-c", "4", apk);
        assertThat(run("aapt", "dump", "badging", apk))
                .contains(
                        "package: name='com.example.odd' versionCode='7' versionName='1.2 & up'",
                        "application-label:'" + Odd.TITLE.replace("\\", "\\\\").replace("\"", "\\\"") + "'",
                        "launchable-activity: name='dev.copra.tests.apk.game.OddLauncherActivity'",
                        "uses-permission: name='android.permission.INTERNET'",
                        "application-debuggable");
        assertThat(folder.resolve("steps/AndroidManifest.xml")).content().contains("\"userPortrait\"");
        // Unless told otherwise, dexdump has Android's own verifier check the file's structure.
        assertThat(run("dexdump", apk).lines().filter(line -> line.contains("Class descriptor")))
                .anyMatch(line -> line.contains("OddLauncherActivity;"))
                .anyMatch(line -> line.contains("Odd_Fleet_ShipBinding;"))
                .anyMatch(line -> line.contains("Lorg/mozilla/javascript/Interpreter;"));
        try (URLClassLoader installed =
                new URLClassLoader(new URL[] {apk.toUri().toURL()}, null)) {
            FileUtils files = new FileUtils(installed, () -> folder);
            assertThat(files.getStringFromFile("res/level #1+.txt")).isEqualTo("coconuts");
            assertThat(files.getStringFromFile("assets/extra.txt")).isEqualTo("more");
            assertThat(files.getStringFromFile("META-INF/services/dev.copra.script.internal.Interpreter$Provider"))
                    .contains("JsProvider");
            assertThat(List.of("odd.js", "dev/copra/text/CopraSans.ttf", "dev/copra/js/internal/prelude/events.js"))
                    .allMatch(files::isFileExist);
        }
    }

    @Test
    void aCallThatAndroidLacksIsNamedIfTheGameCanReachIt() {
        assertThatThrownBy(() -> build(Inputs.game("late", folder), List.of(), null, null))
                .isInstanceOf(BuildException.class)
                .hasMessageContainingAll("late.Late:19", "Stream.toList()")
                .hasMessageNotContaining("DesktopEditor");
    }

    @Test
    void ofTwoGamesOneMustBeChosen() throws IOException {
        List<Path> both = Inputs.join(Inputs.game("game", folder), Inputs.game("late", folder));

        assertThatThrownBy(() -> build(both, List.of(), null, null))
                .hasMessageContainingAll("OddLauncher", "LateLauncher", "-Dcopra.launcher");
        assertThatThrownBy(() -> build(both, List.of(), "Odd", null)).hasMessageContaining("Odd is no launcher");
        assertThatThrownBy(() -> build(List.of(), List.of(), null, null)).hasMessageContaining("@GameDelegate");
    }

    @Test
    void anIdThatIsNoPackageIsRefusedAndLeavesNoStaleApk() throws IOException {
        Files.writeString(apk, "from the last build");

        assertThatThrownBy(() -> build(Inputs.game("game", folder), List.of(), null, "my-game"))
                .hasMessageContaining("\"my-game\" cannot be an Android package");
        assertThat(apk).doesNotExist();
    }

    @Test
    void luaWithoutItsLibrariesForAndroidIsRefused() {
        List<Path> luaJit = Inputs.holding("party.iroiro.luajava.luajit.LuaJit");

        assertThatThrownBy(() -> build(Inputs.game("game", folder), luaJit, null, null))
                .hasMessageContaining("party.iroiro.luajava:android");
    }

    private void build(List<Path> game, List<Path> libraries, String launcher, String id) throws IOException {
        ApkRequest request = new ApkRequest(
                Inputs.join(game, Inputs.engine()),
                Inputs.join(libraries, Inputs.libraries()),
                folder.resolve("android"),
                null,
                launcher,
                new AppDetails(id, "1.2 & up", 7, 35, null, null, List.of("INTERNET")),
                null,
                null);
        Map<String, String> environment = Map.of(
                "PATH",
                System.getenv("PATH"),
                "ANDROID_USER_HOME",
                folder.resolve("home").toString());
        new ApkBuilder(environment, warnings::add).build(request, folder.resolve("steps"), apk);
    }
}
