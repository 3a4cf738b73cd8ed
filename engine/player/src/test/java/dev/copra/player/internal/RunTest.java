package dev.copra.player.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays games in a process of their own, and edits them while they run. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RunTest {
    /** A game in one language: a dot in the middle, and a rule that is asked every frame. */
    enum Game {
        JS(
                "main.js",
                """
                cc.game.onStart = function () {
                  var scene = new cc.Scene(), dot = new cc.Sprite("res/dot.png");
                  dot.setPosition(50, 50);
                  scene.addChild(dot);
                  scene.schedule(function () { rule(); }, 0);
                  cc.director.runScene(scene);
                };
                cc.game.run();
                """,
                "src/rule.js",
                "var said; function rule() { if (said !== '%1$s') console.log(said = '%1$s'); }",
                "function rule() { nothing(); }",
                "function rule() { cc.director.end(); }"),
        LUA(
                "src/main.lua",
                """
                require "rule"
                local scene, dot = cc.Scene:create(), cc.Sprite:create("dot.png")
                dot:setPosition(50, 50)
                scene:addChild(dot)
                scene:scheduleUpdateWithPriorityLua(function() rule() end, 0)
                cc.Director:getInstance():runWithScene(scene)
                """,
                "src/rule.lua",
                "function rule() if said ~= '%1$s' then said = '%1$s' print(said) end end",
                "function rule() nothing() end",
                "function rule() cc.Director:getInstance():endToLua() end");

        final String main;
        final String source;
        final String rule;
        final String saying;
        final String failing;
        final String ending;

        Game(String main, String source, String rule, String saying, String failing, String ending) {
            this.main = main;
            this.source = source;
            this.rule = rule;
            this.saying = saying;
            this.failing = failing;
            this.ending = ending;
        }
    }

    private Scratch files;
    private Process player;
    private BufferedReader output;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        Scratch.needGl();
        files = new Scratch(folder.resolve("my game"));
    }

    @AfterEach
    void endPlayer() {
        if (player != null) {
            player.destroyForcibly();
        }
    }

    @ParameterizedTest
    @EnumSource
    void anUncaughtErrorEndsTheGameWithItsPlace(Game game) throws Exception {
        start(game, game.failing, "--frames=5");

        assertThat(await("error")).contains(game.rule.substring("src/".length()) + ":1", "nothing");
        assertThat(player.waitFor()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void changesReachTheRunningGameAndErrorsLeaveItRunning(Game game) throws Exception {
        start(game, "not a script (", "--watch");
        await("error");

        files.write(game.rule, game.saying.formatted("started"));
        await("started");
        files.write(game.rule, game.failing);
        await("nothing");
        files.write(game.rule, "broken (");
        await("error");
        files.write(game.rule, game.saying.formatted("mended"));
        await("mended");
        files.write("res/dot.png", "half a picture");
        await("Cannot load the image");
        files.paint("res/dot.png", 10, 0x00FF00);
        await("reloaded");
        files.write(game.rule, game.ending);

        assertThat(player.waitFor()).isZero();
        assertThat(files.pixel("last.png", 50, 50)).isEqualTo(0x00FF00);
        assertThat(files.pixel("last.png", 2, 2)).as("where the error was").isZero();
    }

    @Test
    void anImageMayChangeItsSizeAndAnErrorShowsInThePicture() throws Exception {
        start(Game.JS, Game.JS.saying.formatted("started"), "--watch", "--size=400x400", "--design=100x100");
        await("started");

        files.paint("res/dot.png", 20, 0x0000FF);
        await("reloaded");
        files.write(
                Game.JS.rule, "var calls = 0; function rule() { if (++calls > 1) cc.director.end(); else nothing(); }");

        assertThat(player.waitFor()).isZero();
        assertThat(files.pixel("last.png", 4 * 58, 4 * 58)).isEqualTo(0x0000FF);
        assertThat(files.pixel("last.png", 2, 2) >> 16)
                .as("the red of the error")
                .isGreaterThan(100);
    }

    @Test
    void aRepackedSheetReachesItsSpritesEvenIfItIsSavedBeforeItsImage() throws Exception {
        String sheet = "{\"frames\": {\"a\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": %d, \"h\": 10}}}}";
        files.write("res/cast.json", sheet.formatted(0, 10));
        files.paint("res/cast.png", 10, 0xFFFFFF);
        start(Game.JS, """
                var cast;
                function rule() {
                    if (!cast) {
                        cc.spriteFrameCache.addSpriteFrames("res/cast.json");
                        cast = new cc.Sprite("#a");
                        cast.setPosition(20, 80);
                        cc.director.getRunningScene().addChild(cast);
                        cc.log("showing");
                    } else if (cast.getContentSize().width == 30) {
                        cc.director.end();
                    }
                }""", "--watch");
        await("showing");

        files.write("res/cast.json", sheet.formatted(10, 30));
        await("Export the sheet and its image together");
        files.paint("res/cast.png", 40, 0x0000FF);

        assertThat(player.waitFor()).isZero();
        assertThat(files.pixel("last.png", 33, 20)).isEqualTo(0x0000FF);
    }

    private void start(Game game, String rule, String... options) throws IOException {
        if (game == Game.JS) {
            files.write("project.json", "{\"debugMode\": 1, \"jsList\": [\"src/rule.js\"]}");
        }
        files.write(game.main, game.source);
        files.write(game.rule, rule);
        files.paint("res/dot.png", 10, 0xFF0000);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Player.class.getName(),
                "run",
                files.root().toString(),
                "--headless",
                "--screenshot=" + files.root().resolve("last.png")));
        command.addAll(List.of(options));
        if (command.stream().noneMatch(option -> option.startsWith("--size"))) {
            command.add("--size=100x100");
        }
        player = new ProcessBuilder(command).redirectErrorStream(true).start();
        output = player.inputReader(StandardCharsets.UTF_8);
    }

    /** Reads the player's output up to a line that has a text, and returns that line. */
    private String await(String text) throws IOException {
        List<String> before = new ArrayList<>();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.contains(text)) {
                return line;
            }
            before.add(line);
        }
        throw new AssertionError("The player ended without saying \"" + text + "\": " + String.join("\n", before));
    }
}
