package dev.copra.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The same rules, wherever the resource root is. */
@ParameterizedClass
@EnumSource
class FileLookupTest {
    enum Root {
        CLASS_PATH_FOLDER,
        CLASS_PATH_JAR,
        FOLDER,
        JAR
    }

    @Parameter
    Root kind;

    @TempDir
    Path temp;

    private URLClassLoader loader;
    private Path root;

    private FileUtils filesWith(String... names) throws IOException {
        Path home = Fixtures.child(temp, "Zoë 游戏 +50% #1!");
        boolean packed = kind == Root.JAR || kind == Root.CLASS_PATH_JAR;
        boolean onClassPath = kind == Root.CLASS_PATH_FOLDER || kind == Root.CLASS_PATH_JAR;
        root = packed ? Fixtures.jar(home.resolve("game.jar"), names) : Fixtures.folder(home.resolve("res"), names);
        loader = new URLClassLoader(onClassPath ? new URL[] {root.toUri().toURL()} : new URL[0], null);
        FileUtils files = new FileUtils(loader, () -> temp);
        if (!onClassPath) {
            files.setDefaultResourceRootPath(root.toString());
        }
        return files;
    }

    @AfterEach
    void closeLoader() throws IOException {
        if (loader != null) {
            loader.close();
        }
    }

    @Test
    void everySpellingOfANameGivesOneFullPath() throws IOException {
        FileUtils files = filesWith("ui/a.png");
        String full = Fixtures.slashed(root) + (Files.isDirectory(root) ? "/" : "!/") + "ui/a.png";

        for (String name : List.of(
                "ui/a.png",
                "ui\\a.png",
                "./ui/./a.png",
                "/ui/a.png",
                "\\ui\\a.png",
                "ui//a.png",
                "no/../ui/a.png",
                full)) {
            assertThat(files.fullPathForFilename(name)).as(name).isEqualTo(full);
            assertThat(files.requireFullPath(name)).as(name).isEqualTo(full);
            assertThat(files.getStringFromFile(name)).as(name).isEqualTo("ui/a.png");
        }
    }

    @Test
    void oddCharactersAreJustCharacters() throws IOException {
        String[] names = {
            "a b.txt", "a+b.txt", "a%20b.txt", "100%.txt", "#1/a#b.txt", "Zoë/游戏.txt", "🎮.txt", "go!/a.txt"
        };
        FileUtils files = filesWith(names);

        for (String name : names) {
            assertThat(files.getStringFromFile(name)).isEqualTo(name);
            assertThat(files.getStringFromFile(files.fullPathForFilename(name))).isEqualTo(name);
        }
    }

    @Test
    void foldersAndNonsenseAreNotFiles() throws IOException {
        FileUtils files = filesWith("ui/a.png");

        for (String name : List.of("ui", "ui/", "", ".", "..", "../ui/a.png", "b.png", "a\0b", "c:d")) {
            assertThat(files.isFileExist(name)).as(name).isFalse();
            assertThat(files.fullPathForFilename(name)).as(name).isEmpty();
        }
    }

    @Test
    void aFileLeadsToItsNeighbours() throws IOException {
        FileUtils files = filesWith("maps/one.tmx", "art/tiles.png");
        String map = files.requireFullPath("maps/one.tmx");

        assertThat(files.getStringFromFile(map.replace("one.tmx", "../art/tiles.png")))
                .isEqualTo("art/tiles.png");
    }

    @Test
    void searchPathsAreTheOuterLoopAndResolutionsTheInner() throws IOException {
        FileUtils files = filesWith("one/ui/a", "two/ui/hd/a", "two/ui/hd/b", "two/ui/b", "ui/hd/c", "ui/c", "ui/d");
        files.setSearchPaths(List.of("one", "two"));
        files.setSearchResolutionsOrder(List.of("hd"));

        assertThat(List.of("ui/a", "ui/b", "ui/c", "ui/d"))
                .map(files::getStringFromFile)
                .containsExactly("one/ui/a", "two/ui/hd/b", "ui/hd/c", "ui/d");
    }

    @Test
    void addingGoesBehindTheDefaultUnlessTheFrontIsAskedFor() throws IOException {
        FileUtils files = filesWith("a", "extra/a", "extra/hd/a");
        String top = files.getDefaultResourceRootPath();

        files.addSearchPath("extra");
        files.addSearchResolutionsOrder("hd");
        assertThat(files.getSearchPaths()).containsExactly(top, top + "extra/");
        assertThat(files.getSearchResolutionsOrder()).containsExactly("", "hd/");
        assertThat(files.getStringFromFile("a")).isEqualTo("a");

        files.addSearchPath("./extra/", true);
        assertThat(files.getStringFromFile("a")).isEqualTo("extra/a");
        files.addSearchResolutionsOrder("hd", true);
        assertThat(files.getStringFromFile("a")).isEqualTo("extra/hd/a");

        files.setSearchPaths(files.getSearchPaths());
        assertThat(files.getSearchPaths()).containsExactly(top + "extra/", top);
    }

    @Test
    void aPatchPutFirstWinsOverAFileAlreadyLookedUp() throws IOException {
        FileUtils files = filesWith("a.png");
        files.requireFullPath("a.png");

        Path folder = Fixtures.folder(temp.resolve("patch"), "a.png");
        files.addSearchPath(folder.toString(), true);
        assertThat(files.fullPathForFilename("a.png")).isEqualTo(Fixtures.slashed(folder) + "/a.png");

        Path zip = Fixtures.jar(temp.resolve("patch.zip"), "v2/a.png");
        files.addSearchPath(zip + "!/v2", true);
        assertThat(files.getStringFromFile("a.png")).isEqualTo("v2/a.png");
    }

    @Test
    void hitsAreRememberedUntilPurgedAndMissesAreNot() throws IOException {
        FileUtils files = filesWith("a");
        Path patch = temp.resolve("patch");
        files.addSearchPath(patch.toString(), true);
        String original = files.requireFullPath("a");
        assertThat(files.isFileExist("b")).isFalse();

        Fixtures.folder(patch, "a", "b");
        assertThat(files.isFileExist("b")).isTrue();
        assertThat(files.requireFullPath("a")).isEqualTo(original);
        files.purgeCachedEntries();
        assertThat(files.requireFullPath("a")).isEqualTo(Fixtures.slashed(patch) + "/a");

        Files.delete(patch.resolve("a"));
        assertThat(files.getStringFromFile("a")).isEqualTo("a");
    }

    @Test
    void relativeSearchPathsMoveWithTheRoot() throws IOException {
        FileUtils files = filesWith("art/a", "dlc/art/a");
        files.addSearchPath("art");
        assertThat(files.getStringFromFile("a")).isEqualTo("art/a");

        files.setDefaultResourceRootPath(files.getDefaultResourceRootPath() + "dlc");
        assertThat(files.getStringFromFile("a")).isEqualTo("dlc/art/a");
    }

    @Test
    void anAliasIsSoughtInPlaceOfItsName() throws IOException {
        FileUtils files = filesWith("a.wav", "sound/a.ogg");
        files.requireFullPath("a.wav");
        files.setFilenameLookupDictionary(Map.of("a.wav", "sound\\a.ogg"));

        assertThat(files.getStringFromFile("./a.wav")).isEqualTo("sound/a.ogg");
    }

    @Test
    void aMissNamesEveryPlaceInOrder() throws IOException {
        FileUtils files = filesWith("a");
        files.setSearchPaths(List.of("art"));
        files.setSearchResolutionsOrder(List.of("hd"));
        String top = "\n  " + files.getDefaultResourceRootPath();

        assertThatThrownBy(() -> files.getDataFromFile("ui/b"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("\"ui/b\"")
                .hasMessageContaining(top + "art/ui/hd/b" + top + "art/ui/b" + top + "ui/hd/b" + top + "ui/b\n");
    }

    @Test
    void readersOnOtherThreadsNeverLeaveAnOldOrderBehind() throws IOException {
        FileUtils files = filesWith("one/a", "two/a");
        files.setSearchPaths(List.of("one"));
        List<CompletableFuture<Void>> readers = new ArrayList<>();
        for (int thread = 0; thread < 3; thread++) {
            Runnable reader = () -> {
                for (int i = 0; i < 200; i++) {
                    assertThat(files.getStringFromFile("a")).isIn("one/a", "two/a");
                }
            };
            readers.add(CompletableFuture.runAsync(reader, task -> new Thread(task).start()));
        }

        for (int i = 0; i < 200; i++) {
            String path = i % 2 == 0 ? "two" : "one";
            files.setSearchPaths(List.of(path));
            assertThat(files.getStringFromFile("a")).isEqualTo(path + "/a");
        }
        readers.forEach(CompletableFuture::join);
    }

    @Test
    void nothingStaysOpen() throws IOException {
        File[] descriptors = new File("/proc/self/fd").listFiles();
        assumeTrue(descriptors != null, "open files are listed only on Linux");
        FileUtils files = filesWith("ui/a");
        files.getDataFromFile("ui/a");
        files.isFileExist("ui");
        loader.close();

        List<String> open = new ArrayList<>();
        for (File descriptor : new File("/proc/self/fd").listFiles()) {
            open.add(descriptor.getCanonicalPath());
        }
        assertThat(open).isNotEmpty().noneMatch(path -> path.startsWith(root.toString()));
    }
}
