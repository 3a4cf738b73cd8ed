package dev.copra.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Installation.Resolver.class)
class ShippingTest {
    private static Project game;
    private static String build;
    private static Path away;
    private static Shell player;

    @BeforeAll
    static void buildTheGame(Installation installation) throws Exception {
        game = installation.newGame("my gäme", Needs.OWN_JDK);
        game.edit(Project.SOURCES + "Game.java", "title = \"stars\"", "title = \"Zoë: 星\"");
        build = game.shell().run("mvn", "package");
        away = Files.createDirectory(installation.root.resolve("Zoë 游戏 100%"));
        player = game.shell()
                .in(Files.createDirectory(installation.root.resolve("elsewhere")))
                .with("JAVA_TOOL_OPTIONS", Project.BRIEFLY);
    }

    @Test
    void theGamesOwnTestsPassAndGitIgnoresItsBuild() throws Exception {
        assertThat(build).contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(game.shell().run("git", "status", "--short")).doesNotContain("??");
    }

    @Test
    void theJarRunsFromAnywhereAndHasEverySystemsNatives() throws Exception {
        Path jar = Files.copy(game.file("target/stars.jar"), away.resolve("the gäme.jar"));

        for (Path jdk : List.of(Needs.OWN_JDK, Needs.jdk25())) {
            player.run(jdk.resolve("bin/java"), "-jar", jar);
            Project.assertPlayed(player.folder());
        }
        assertThat(entries(jar))
                .contains("linux/x64/org/lwjgl/liblwjgl.so", "windows/x64/org/lwjgl/lwjgl.dll")
                .contains("macos/x64/org/lwjgl/liblwjgl.dylib", "macos/arm64/org/lwjgl/liblwjgl.dylib")
                .contains("META-INF/copra/icon.png")
                .noneMatch(name -> name.matches("(org/junit|dev/copra/(processor|testing))/.*"));
    }

    @Test
    void theImageRunsFromAnywhereWithoutJava() throws Exception {
        Needs.programs("objcopy");
        game.shell().run("mvn", "copra:image");
        Path image = Files.move(game.file("target/image/Zoë 星"), away.resolve("image"));

        player.with("JAVA_HOME", "").with("PATH", "").run(image.resolve("bin/Zoë 星"));

        Project.assertPlayed(player.folder());
        assertThat(image.resolve("lib/runtime/release")).content().doesNotContain("jdk.compiler");
        assertThat(ImageIO.read(image.resolve("lib/Zoë 星.png").toFile()).getWidth())
                .isEqualTo(256);
    }

    @Test
    void theApkIsSignedAndHasTheGame() throws Exception {
        Needs.programs("aapt", "zipalign", "apksigner");
        game.shell().run("mvn", "copra:apk");

        assertThat(game.shell().run("aapt", "dump", "badging", "target/stars.apk"))
                .contains("name='com.example.stars.game'", "label='Zoë: 星'", "launchable-activity");
        game.shell().run("apksigner", "verify", "target/stars.apk");
        assertThat(entries(game.file("target/stars.apk")))
                .contains("classes.dex")
                .anyMatch(name -> name.endsWith("jump.wav"))
                .noneMatch(name -> name.contains("lwjgl"));
    }

    private static List<String> entries(Path archive) throws Exception {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return Collections.list(zip.entries()).stream()
                    .map(ZipEntry::getName)
                    .toList();
        }
    }
}
