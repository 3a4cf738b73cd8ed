package dev.copra.tests.install;

import static dev.copra.tests.install.Project.ASSETS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Installation.Resolver.class)
class OtherBuildsTest {
    @Test
    void gradleBuildsIncrementallyAndLeavesNothingStale(Installation installation) throws Exception {
        Needs.programs("gradle");
        Project game = installation.newGame("with Grädle", Needs.OWN_JDK);
        game.write("build.gradle", Installation.fromManual("mavenLocal"));
        game.write("gradle.properties", """
                org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                org.gradle.daemon.idletimeout=120000
                """);
        // A home of its own, so that stopping its daemon stops no other.
        Shell shell = game.shell().with("GRADLE_USER_HOME", installation.root + "/gradle");
        String gradle = "gradle --console=plain --warning-mode=fail -Dmaven.repo.local=../repository ";
        try {
            game.addNode("Crab");
            game.addNode("Gull");
            shell.run("sh", "-c", gradle + "test run " + Project.BRIEFLY);
            Project.assertPlayed(shell.folder());
            assertThat(game.file("build/test-results/test/TEST-com.example.stars.GameTest.xml"))
                    .content()
                    .contains("tests=\"2\" skipped=\"0\" failures=\"0\"");
            assertThat(game.traces("Crab", "build")).contains("CrabWiring.class", "com.example.stars.Crab.d.ts");
            Path untouched = game.file("build/classes/java/main/com/example/stars/BeachWiring.class");
            FileTime compiled = Files.getLastModifiedTime(untouched);

            game.deleteNode("Crab");
            game.deleteNode("Gull");
            game.addNode("Tern");
            assertThat(shell.run("sh", "-c", gradle + "classes")).contains(":res UP-TO-DATE");
            assertThat(Files.getLastModifiedTime(untouched)).isEqualTo(compiled);
            assertThat(game.traces("Tern", "build/classes")).contains("TernFactory.class");
            assertThat(game.traces("Crab", "build/classes", "build/generated")).isEmpty();
            assertThat(game.traces("Gull", "build/classes", "build/generated")).isEmpty();

            Files.delete(game.file(ASSETS + "jump.wav"));
            assertThat(shell.fail("sh", "-c", gradle + "classes")).contains("cannot find symbol", "JUMP_WAV");
        } finally {
            shell.run("gradle", "--stop");
        }
    }

    @Test
    void javacBuildsItAndLeavesNothingStale(Installation installation) throws Exception {
        Project game = installation.newGame("with javac", Needs.OWN_JDK);
        String script = Installation.fromManual("-processorpath");
        Shell shell =
                game.shell().with("COPRA", installation.copra.toString()).with("JDK_JAVA_OPTIONS", Project.BRIEFLY);
        game.addNode("Crab");
        shell.run("sh", "-ec", script);
        Project.assertPlayed(shell.folder());
        assertThat(game.traces("Crab", "out")).contains("CrabWiring.class");

        game.deleteNode("Crab");
        game.addNode("Tern");
        shell.run("sh", "-ec", script);
        assertThat(game.traces("Tern", "out")).contains("TernWiring.class");
        assertThat(game.traces("Crab", "out")).isEmpty();
    }
}
