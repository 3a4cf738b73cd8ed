package dev.copra.tests.install;

import static dev.copra.tests.install.Project.ASSETS;
import static dev.copra.tests.install.Project.SOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Changes a game between Maven's builds, with never a clean. */
@ExtendWith(Installation.Resolver.class)
class EditingTest {
    @Test
    void eachCompilationFollowsTheAssetsAndTheClasses(Installation installation) throws Exception {
        Project game = installation.newGame("edited", Needs.OWN_JDK);
        game.addNode("Crab");
        game.addNode("Gull");
        game.write(ASSETS + "old map.tmx", "");
        game.shell().run("mvn", "compile");
        assertThat(game.traces("Crab", "target")).contains("CrabWiring.class", "com.example.stars.Crab.d.ts");

        game.deleteNode("Crab");
        game.deleteNode("Gull");
        game.addNode("Tern");
        Files.move(game.file(ASSETS + "old map.tmx"), game.file(ASSETS + "new map.tmx"));
        game.write(SOURCES + "Maps.java", "package com.example.stars; class Maps { String a = Res.Maps.NEW_MAP_TMX; }");
        game.shell().run("mvn", "compile");
        assertThat(game.traces("Tern", "target")).contains("TernFactory.class");
        assertThat(game.traces("Crab", "target")).isEmpty();
        assertThat(game.traces("Gull", "target")).isEmpty();
        assertThat(game.traces(".tmx", "target")).containsExactly("new map.tmx");
        assertThat(game.shell().run("mvn", "compile")).contains("Nothing to compile");

        Files.delete(game.file(ASSETS + "new map.tmx"));
        assertThat(game.shell().fail("mvn", "compile")).contains("Maps.java", "cannot find symbol", "NEW_MAP_TMX");
    }

    @Test
    void oneCommandRunsTheGameAndReloadsItsPictures(Installation installation) throws Exception {
        Project game = installation.newGame("running", Needs.jdk25());
        game.edit(SOURCES + "Coconut.java", "setPosition(480, rest);", """
                setPosition(480, rest);
                System.out.println("The coconut is here.");
                }

                @OnUpdate
                void endOnceSmall(dev.copra.app.Director director) {
                if (getContentSize().width() == 20) director.end();""");

        try (Shell.Running running = game.shell()
                .start("mvn", "test", "copra:run", "-Dcopra.headless=true", "-Dcopra.screenshot=last.png")) {
            running.await(":run (default-cli) @ stars ---\nThe coconut is here.");
            ImageIO.write(
                    new BufferedImage(20, 20, BufferedImage.TYPE_INT_RGB),
                    "png",
                    game.file(ASSETS + "logo.png").toFile());

            assertThat(running.finish()).as("%s", running.output()).isZero();
            assertThat(running.output()).contains("reloaded").doesNotContainIgnoringCase("warn");
        }
        assertThat(ImageIO.read(game.file("last.png").toFile()).getRGB(480, 480) & 0xFFFFFF)
                .isZero();
    }
}
