package dev.copra.tests.apk;

import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.ClassFileResourceProvider;
import com.android.tools.r8.Diagnostic;
import com.android.tools.r8.DiagnosticsHandler;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.ProgramResource;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import dev.copra.tests.apk.game.OddLauncher;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing here runs dex, so R8 shrinks and renames a game into class files, which the desktop then plays. */
class KeepRulesTest {
    @TempDir
    Path folder;

    @Test
    void wiringAndBindingsAreStillFoundAfterR8HasRenamedTheRest() throws Exception {
        List<Path> program = Inputs.join(
                Inputs.game("game", folder),
                Inputs.javaScript(),
                Inputs.holding(
                        "dev.copra.annotations.Key",
                        "dev.copra.app.Director",
                        "dev.copra.desktop.internal.DesktopHost"));
        List<Path> libraries = Inputs.join(Inputs.matching("/(lwjgl|jcodec)[^/]*jar$"), Inputs.libraries());
        Path shrunk = folder.resolve("shrunk.jar");

        R8Command.Builder command = R8Command.builder(new DiagnosticsHandler() {
                    @Override
                    public void info(Diagnostic unmatchedRule) {}
                })
                .addLibraryResourceProvider(coreOfTheJdk())
                .addClasspathFiles(Inputs.holding("org.mozilla.javascript.Context"))
                .addProguardConfiguration(
                        List.of(
                                "-dontoptimize",
                                "-dontwarn",
                                "-keep class **.OddLauncher { public static void main(java.lang.String[]); }",
                                "-keep class dev.copra.desktop.** { *; }"),
                        Origin.unknown())
                .addProguardConfiguration(rulesOfTheAndroidHost(), Origin.unknown())
                .setOutput(shrunk, OutputMode.ClassFile);
        for (Path entry : program) {
            command.addProgramFiles(asJar(entry));
        }
        R8.run(command.build());

        try (ZipFile jar = new ZipFile(shrunk.toFile())) {
            assertThat(jar.getEntry("dev/copra/scene/WiringLoader.class"))
                    .as("a class with no rule")
                    .isNull();
        }
        String output = Inputs.run(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-Dcopra.headless=true",
                "-Dcopra.frames=2",
                "-Dcopra.js.interpreted=true",
                "-cp",
                Inputs.classPath(Inputs.join(List.of(shrunk), libraries)),
                OddLauncher.class.getName());
        assertThat(output.lines()).containsSubsequence("Ship fired 4", "Sky entered", "Ship entered");
    }

    /** Every APK has that jar, but its classes cannot play on the desktop. */
    private static List<String> rulesOfTheAndroidHost() throws IOException {
        try (var in = KeepRulesTest.class.getResourceAsStream("/META-INF/proguard/copra-android.pro")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }

    /** R8 would spend most of its time reading the rest. */
    private static ClassFileResourceProvider coreOfTheJdk() throws IOException {
        ClassFileResourceProvider jdk = JdkClassFileProvider.fromSystemJdk();
        Set<String> core = jdk.getClassDescriptors().stream()
                .filter(name -> name.matches("L(java/(lang|util|io|nio|net|text)|org/xml)/.*"))
                .collect(Collectors.toSet());
        return new ClassFileResourceProvider() {
            @Override
            public Set<String> getClassDescriptors() {
                return core;
            }

            @Override
            public void getProgramResources(Consumer<ProgramResource> consumer) {
                core.forEach(name -> consumer.accept(jdk.getProgramResource(name)));
            }

            @Override
            public ProgramResource getProgramResource(String name) {
                return core.contains(name) ? jdk.getProgramResource(name) : null;
            }
        };
    }

    /** R8 takes rules and services only from jars. */
    private Path asJar(Path entry) throws IOException {
        if (!Files.isDirectory(entry)) {
            return entry;
        }
        Path jar = Files.createTempDirectory(folder, "jar").resolve("classes.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", entry.toString(), ".");
        return jar;
    }
}
