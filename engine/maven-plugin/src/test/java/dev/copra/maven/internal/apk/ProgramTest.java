package dev.copra.maven.internal.apk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest {
    @TempDir
    Path folder;

    @Test
    void theFirstOfANameWinsAndServicesAreMerged() throws IOException {
        try (Program program = new Program()) {
            program.add(jar("game.jar", "a/A.class", "ship.png", "META-INF/services/S", "META-INF/MANIFEST.MF"), true);
            program.add(
                    jar(
                            "lib.jar",
                            "a/A.class",
                            "b/B.class",
                            "ship.png",
                            "module-info.class",
                            "META-INF/versions/21/b/B.class",
                            "META-INF/services/S",
                            "META-INF/LICENSE.txt"),
                    false);

            assertThat(program.classes).containsOnlyKeys("a/A", "b/B");
            assertThat(program.own).containsExactly("a/A");
            assertThat(program.files).containsOnlyKeys("ship.png", "META-INF/licenses/lib.jar/LICENSE.txt");
            assertThat(Files.readString(program.files.get("ship.png"))).isEqualTo("game.jar");
            assertThat(program.services.get("META-INF/services/S")).isEqualTo("game.jar\nlib.jar\n");
        }
    }

    @Test
    void anAarGivesItsClassesNativeLibrariesAndRules() throws IOException {
        Path aar = folder.resolve("lua.aar");
        try (ApkZip zip = new ApkZip(aar)) {
            zip.add("classes.jar", Files.readAllBytes(jar("inner.jar", "c/C.class")));
            zip.add("jni/arm64-v8a/libluajit.so", new byte[1]);
            zip.add("AndroidManifest.xml", new byte[1]);
            zip.add("proguard.txt", "\uFEFF-keep class c.C\r\n".getBytes(StandardCharsets.UTF_8));
        }
        try (Program program = new Program()) {
            program.add(aar, false);

            assertThat(program.classes).containsOnlyKeys("c/C");
            assertThat(program.files).containsOnlyKeys("lib/arm64-v8a/libluajit.so");
            assertThat(program.keepRules).containsExactly("-keep class c.C");
        }
    }

    @Test
    void aResourceWithANameThatTheApkHasIsRefused() {
        assertThatThrownBy(() -> jar("clash.apk", "classes.dex", "classes.dex"))
                .hasMessageContaining("classes.dex, a name that Android needs");
    }

    /** Each entry holds the jar's name. */
    private Path jar(String name, String... entries) throws IOException {
        try (ApkZip zip = new ApkZip(folder.resolve(name))) {
            for (String entry : entries) {
                zip.add(entry, name.getBytes(StandardCharsets.UTF_8));
            }
        }
        return folder.resolve(name);
    }
}
