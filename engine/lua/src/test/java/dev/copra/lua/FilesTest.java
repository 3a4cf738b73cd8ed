package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class FilesTest extends LuaTest {
    @Test
    void requireGoesThroughTheSearchPathsAndRunsAModuleOnce() {
        write("lib/app/rules.lua", "print('loading', ...) return { points = 1 }");
        write("patch/app/rules.lua", "return { points = 2 }");
        write("more/extra/init.lua", "return 'extra'");

        run("""
            local files = cc.FileUtils:getInstance()
            files:addSearchPath("lib")
            print(require("app.rules") == require("app.rules"), require("app/rules.lua").points)
            files:addSearchPath("patch", true)
            package.loaded["app.rules"] = nil
            package.path = package.path .. ";./more/?/init.lua"
            print(require("app.rules").points, require("extra"))
            """);

        assertThat(printed()).containsExactly("loading app.rules", "loading app/rules.lua", "true 1", "2 extra");
    }

    @Test
    void aMissingModuleSaysWhatWasSought() {
        assertThat(failureOf("require 'app.views.None'"))
                .hasMessageContaining("'app.views.None' not found:")
                .hasMessageContaining("app/views/None.lua");
    }

    @Test
    void aFileWithAByteOrderMarkAndCrLfIsLikeAnyOther() {
        run("\uFEFF-- 游戏\r\nscene:setName([[Zoë\r\n游戏 🚀]])\r\nprint(#scene:getName())\r\n");

        assertThat(scene.getName()).isEqualTo("Zoë\n游戏 🚀");
        assertThat(printed()).containsExactly("16");
    }

    @Test
    void commentsNeedNotBeUtf8() {
        write("old.lua", "-- Zoë\nreturn 5".getBytes(StandardCharsets.ISO_8859_1));

        assertThat(value("require 'old'")).isEqualTo("5");
    }

    @Test
    void filesAndModulesMayHaveAnyName() {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "This locale names only ASCII files.");
        write("Zoë 游戏/规则 100%.lua", "return function()\n  error('no')\nend");

        assertThat(failureOf("require('Zoë 游戏.规则 100%')()")).hasMessageStartingWith("Zoë 游戏/规则 100%.lua:2: no");
    }

    @Test
    void compiledLuaIsRefusedByName() {
        write("built.luac", "\033LJ");
        write("disguised.lua", "\033LJ");

        assertThat(failureOf("require 'built'")).hasMessageContaining("built.luac is compiled Lua");
        assertThat(failureOf("require 'disguised'")).hasMessageContaining("disguised.lua is compiled Lua");
    }

    @Test
    void theStandardLibraryReadsThroughTheSearchPathsAndWritesSaves() {
        write("data/levels.txt", "one\ntwo\n");
        write("data/answer.lua", "return 42");
        write("data/raw.bin", new byte[] {0, -1, 7});

        run("""
            local files = cc.FileUtils:getInstance()
            files:addSearchPath("data")
            print(io.open("levels.txt"):read("*l"), io.lines("levels.txt")(), dofile("answer.lua"), (io.open("none")))
            print(files:getDataFromFile("raw.bin"):byte(1, -1))
            local save = files:getWritablePath() .. "save.txt"
            local file = io.open(save, "w")
            file:write("saved")
            file:close()
            print(files:getStringFromFile(save), files:removeFile(save), files:isFileExist(save))
            """);

        assertThat(printed()).containsExactly("one one 42 nil", "0 255 7", "saved true false");
    }

    @Test
    void userDefaultIsTheGamesPreferences() {
        run("cc.UserDefault:getInstance():setIntegerForKey('best', 9)");

        assertThat(game.director().getPreferences().getIntegerForKey("best")).isEqualTo(9);
        assertThat(value("CCUserDefault:sharedUserDefault():getIntegerForKey('none', 4)"))
                .isEqualTo("4");
    }

    @Test
    void aPropertyListIsReadInEitherStyle() {
        write("levels.plist", """
            <plist version="1.0"><dict><key>levels</key><array>
              <dict><key>name</key><string>one</string><key>bugs</key><integer>7</integer></dict>
            </array></dict></plist>
            """);
        run("""
            local files = cc.FileUtils:getInstance()
            local level = files:getValueMapFromFile("levels.plist").levels[1]
            print(level.name, level.bugs, next(files:getValueMapFromFile("none.plist")))
            local old = CCDictionary:createWithContentsOfFile("levels.plist"):objectForKey("levels"):objectAtIndex(0)
            print(old:valueForKey("bugs"):intValue(), CCString:createWithContentsOfFile("levels.plist"):getCString():sub(1, 6))
            """);

        assertThat(printed()).containsExactly("one 7 nil", "7 <plist");
    }

    @Test
    void aGameMakesAFolderForItsSavesAndRenamesAFileThere() {
        write("res/maps/one.txt", "");
        run("""
            local files = cc.FileUtils:getInstance()
            local saves = files:getWritablePath() .. "saves/slot/"
            print(files:isDirectoryExist(saves), files:createDirectory(saves), files:isDirectoryExist(saves))
            files:writeStringToFile("5", saves .. "new")
            print(files:renameFile(saves, "new", "best"), files:getStringFromFile(saves .. "best"), files:createDirectory(saves .. "best"))
            print(files:isDirectoryExist("res"), files:isDirectoryExist("maps"), files:addSearchPath("res"):isDirectoryExist("maps"))
            """);

        assertThat(printed()).containsExactly("false true true", "true 5 false", "true false true");
    }
}
