package dev.copra.player.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.asset.internal.Json;
import dev.copra.asset.internal.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectTest {
    private static final Path CASES = Path.of("../../tests/conformance/cases/res");
    private static final Path SAMPLES = Path.of("../../generated-samples/src/main/resources");
    private static final Path FORMATS = Path.of("../../../shared/formats");

    @Test
    void showsASheetsFrames() {
        Value sheet = inspect(CASES.resolve("atlas.plist"));

        assertThat(sheet.get("kind").asString()).isEqualTo("sprite sheet");
        assertThat(sheet.get("images").asList().get(0).asString()).endsWith("/atlas.png");
        assertThat(sheet.get("frames").keys())
                .hasSize(sheet.get("frameCount").asInt())
                .isNotEmpty();
    }

    @Test
    void showsAMapsLayers(@TempDir Path folder) throws IOException {
        new Scratch(folder).paint("tiles.png", 8, 0xFF0000);
        Value map = inspect(new Scratch(folder).write("map.tmx", """
                <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
                  <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
                  <layer name="a &quot;b&quot;" width="3" height="1"><data encoding="csv">1,0,1</data></layer>
                  <objectgroup name="o"><object id="4" x="1.5" y="2" width="3" height="4"/></objectgroup>
                </map>
                """));

        List<Value> layers = map.get("layers").asList();
        assertThat(layers.get(0).get("name").asString()).isEqualTo("a \"b\"");
        assertThat(layers.get(0).get("filledCells").asInt()).isEqualTo(2);
        assertThat(layers.get(1).get("objects").asList().get(0).get("rect").asList())
                .map(Value::asFloat)
                .containsExactly(1.5f, 2f, 3f, 4f);
    }

    @Test
    void saysWhyAFileDoesNotLoad(@TempDir Path folder) throws IOException {
        Path lonely = Files.copy(CASES.resolve("font.fnt"), folder.resolve("font.fnt"));

        assertFails(lonely, "font.png");
        assertFails(new Scratch(folder).write("a.png", "text"), "a.png");
        assertFails(new Scratch(folder).write("a.wav", ""), "it is empty");
        assertFails(new Scratch(folder).write("a.json", "{\n\"a\": }"), "line 2");
        assertFails(new Scratch(folder).write("a.xcf", ""), "no such kind");
    }

    @Test
    void knowsEveryKindOfAssetInTheSamples() throws IOException {
        assertThat(assets(SAMPLES, "png|jpg|wav|ogg|mp3|ttf|fnt|tmx|tsx|plist"))
                .map(file -> inspect(file).get("kind").asString())
                .contains("image", "sound", "bitmap font", "tile map", "particles");
    }

    @Test
    void readsTheFilesOfRealTools() throws IOException {
        assumeTrue(Files.isDirectory(FORMATS), "The files of real tools are not beside this checkout.");

        assertThat(assets(FORMATS, "wav|ogg|mp3|fnt|tmx|tsx|plist|json"))
                // These name an image that their own repository lacks.
                .filteredOn(file -> !file.getParent().endsWith("three-formats"))
                .map(file -> inspect(file).get("kind").asString())
                .contains(
                        "sound",
                        "bitmap font",
                        "tile map",
                        "tileset",
                        "particles",
                        "sprite sheet",
                        "animations",
                        "data");
    }

    private static List<Path> assets(Path root, String extensions) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().matches(".*\\.(" + extensions + ")"))
                    .toList();
        }
    }

    private static Value inspect(Path file) {
        Outcome outcome = Outcome.of("inspect", file);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return Json.parse("output", outcome.out().getBytes(StandardCharsets.UTF_8));
    }

    private static void assertFails(Path file, String reason) {
        Outcome outcome = Outcome.of("inspect", file);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).startsWith("copra: error: ").contains(reason);
    }
}
