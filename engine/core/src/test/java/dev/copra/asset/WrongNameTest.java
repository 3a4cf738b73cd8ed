package dev.copra.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.internal.Lookalikes;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrongNameTest {
    private static final List<String> NAMES =
            List.of("ship.png", "ship.wav", "shop.png", "ui/button.png", "rock-1.png", "rock-2.png", "a.png");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "shpi.png, ship.png",
        "shipp.wav, ship.wav",
        "ship.pgn, ship.png",
        "shippng, ship.png",
        "SHOP.PNG, shop.png",
        "button.png, ui/button.png",
        "ui/buton, ui/button.png",
        "rock_2.png, rock-2.png"
    })
    void suggestsTheNearestName(String wanted, String meant) {
        assertThat(Lookalikes.hint(wanted, NAMES)).startsWith(" Did you mean \"" + meant + "\"?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dragon.png", "ui/slider.png", "sky.png", ""})
    void suggestsNothingFarFetched(String wanted) {
        assertThat(Lookalikes.hint(wanted, NAMES)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void suggestsFromFoldersAndJarsAlike(boolean inJar, boolean onClassPath) throws IOException {
        Path root = inJar ? jar("ship.png", "art/ui/button.png") : files("ship.png", "art/ui/button.png");
        try (URLClassLoader loader =
                new URLClassLoader(onClassPath ? new URL[] {root.toUri().toURL()} : new URL[0], null)) {
            FileUtils files = new FileUtils(loader, () -> folder);
            files.setDefaultResourceRootPath(onClassPath ? "" : root.toString());
            files.addSearchPath("art");

            assertThatThrownBy(() -> files.getDataFromFile("shp.png")).hasMessageEndingWith("mean \"ship.png\"?");
            assertThatThrownBy(() -> files.getDataFromFile("UI/button.png"))
                    .hasMessageEndingWith("Did you mean \"ui/button.png\"? Letter case counts, on every system.");
            String mention = files.requireFullPath("ui/button.png").replace("button.png", "buton.png");
            assertThatThrownBy(() -> files.getDataFromFile(mention)).hasMessageEndingWith("mean \"button.png\"?");
            assertThatThrownBy(() -> files.getDataFromFile("dragon.png")).hasMessageEndingWith("search paths.");
        }
    }

    /** The disk opens names with capitals, but lists them without, as one that ignores case does. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void wrongCaseFailsWhereTheDiskIgnoresIt(boolean onClassPath) throws IOException {
        Path root = files("ok.png", "Ship.png", "UI/a.png");
        LetterCase blind = new LetterCase(parent -> Stream.of(parent.list())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toArray(String[]::new));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
            FileUtils files = new FileUtils(new Locator(loader, blind), () -> folder);
            files.setDefaultResourceRootPath(onClassPath ? "" : root.toString());

            assertThat(files.isFileExist("ok.png")).as("under the folder Game").isTrue();
            assertThat(List.of("Ship.png", "UI/a.png", root + "/Ship.png", root + "/UI/a.png"))
                    .noneMatch(files::isFileExist);
        }
    }

    @Test
    void aNameThatIsListedOtherwiseOrNotAtAllIsNotWrong() {
        LetterCase listed = new LetterCase(parent -> new String[] {"Zoe\u0308.png", "Program Files"});
        assertThat(listed.matches("/Zoë.png", 1)).isTrue();
        assertThat(listed.matches("/PROGRA~1", 1)).isTrue();
        assertThat(listed.matches("/zoë.png", 1)).isFalse();
        assertThat(new LetterCase(File::list).matches(folder + "/none/a.png", 1))
                .isTrue();
    }

    private Path files(String... names) throws IOException {
        Path root = folder.resolve("Game");
        for (String name : names) {
            Files.createDirectories(root.resolve(name).getParent());
            Files.createFile(root.resolve(name));
        }
        return root;
    }

    private Path jar(String... names) throws IOException {
        Path jar = folder.resolve("game.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), new Manifest())) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
            }
        }
        return jar;
    }
}
