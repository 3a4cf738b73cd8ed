package dev.copra.desktop.internal.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.copra.desktop.internal.Machine;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.FontFace;
import dev.copra.platform.internal.FontLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SystemFontsTest {
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A mapped file cannot be deleted there")
    void aFontIsFoundAmongRubbishByItsNameOrCharactersUntilItFailsToOpen(@TempDir Path folder) throws IOException {
        SystemFonts fonts = new SystemFonts(List.of(folder + "/missing", folder.toString()));
        Path file = Files.createDirectories(folder.resolve("My fonts")).resolve("x1.TTF");
        Files.write(file, DefaultFont.bytes());
        Files.write(folder.resolve("empty.ttf"), new byte[0]);
        Files.writeString(folder.resolve("notes.otf"), "not a font");

        SystemFace found = fonts.findByName("copra sans");

        assertThat(found).hasToString(file.toString());
        assertThat(List.of(fonts.findByName("CopraSans-Regular"), fonts.findByCharacters("Zoë")))
                .containsOnly(found);
        assertThat(fonts.findByName("Marker Felt")).isNull();
        assertThat(fonts.findByCharacters("游")).isNull();

        Files.delete(file);
        assertThatIOException().isThrownBy(found::open);
        assertThat(fonts.findByName("Copra Sans")).isNull();
        assertThat(fonts.findByCharacters("Z")).isNull();
    }

    @Test
    void aFamilyGivesItsRegularFaceAndAFullNameAnyOther() {
        FontLoader fonts = new FreeTypeLoader();
        Machine.require(fonts.findByName("DejaVu Sans") != null, "fonts-dejavu-core is not installed");

        assertThat(fonts.findByName("DejaVu Sans")).asString().endsWith("DejaVuSans.ttf");
        assertThat(fonts.findByName("DejaVu Sans Bold")).asString().endsWith("DejaVuSans-Bold.ttf");
        assertThat(fonts.findByName("serif")).isNotNull();
    }

    @Test
    void eachFaceOfACollectionIsFound() throws IOException {
        FontLoader fonts = new FreeTypeLoader();
        Machine.require(fonts.findByName("WenQuanYi Micro Hei") != null, "fonts-wqy-microhei is not installed");

        try (FontFace first = fonts.findByName("WenQuanYi Micro Hei").open();
                FontFace mono = fonts.findByName("WenQuanYi Micro Hei Mono").open()) {
            assertThat(first.advance(first.glyph('i'))).isLessThan(first.advance(first.glyph('m')));
            assertThat(mono.advance(mono.glyph('i'))).isEqualTo(mono.advance(mono.glyph('m')));
        }
    }

    @Test
    void eachSystemHasItsOwnFoldersAndTheUsers() {
        assertThat(FontFolders.of(TargetPlatform.WINDOWS, Map.of("SystemRoot", "D:\\Win"), "D:/me"))
                .containsExactly("D:\\Win/Fonts", "D:/me/AppData/Local/Microsoft/Windows/Fonts");
        assertThat(FontFolders.of(TargetPlatform.MAC, Map.of(), "/me"))
                .contains("/System/Library/Fonts", "/me/Library/Fonts");
        assertThat(FontFolders.of(TargetPlatform.LINUX, Map.of("XDG_DATA_DIRS", "/a::/b"), "/me"))
                .contains("/usr/share/fonts", "/b/fonts", "/me/.local/share/fonts")
                .doesNotContain("/fonts");
    }
}
