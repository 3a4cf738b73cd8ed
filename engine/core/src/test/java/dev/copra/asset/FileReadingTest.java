package dev.copra.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.internal.Content;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileReadingTest {
    @TempDir
    Path temp;

    private FileUtils files;

    @BeforeEach
    void rootAtTemp() {
        files = new FileUtils(ClassLoader.getPlatformClassLoader(), () -> temp.resolve("saves/game"));
        files.setDefaultResourceRootPath(temp.toString());
    }

    @Test
    void bytesComeBackExactly() throws IOException {
        for (int size : new int[] {0, 1, 16_384, 100_001}) {
            byte[] bytes = new byte[size];
            new Random(size).nextBytes(bytes);
            Files.write(temp.resolve("a.bin"), bytes);
            assertThat(files.getDataFromFile("a.bin")).isEqualTo(bytes);
        }
    }

    @Test
    void textLosesItsByteOrderMarkAndMustBeUtf8() throws IOException {
        Files.writeString(temp.resolve("marked.txt"), "\uFEFFZoë\r\n");
        Files.writeString(temp.resolve("wide.txt"), "Zoë", UTF_16);

        assertThat(files.getStringFromFile("marked.txt")).isEqualTo("Zoë\r\n");
        assertThatThrownBy(() -> files.getStringFromFile("wide.txt"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("wide.txt", "save it as UTF-8");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        try (RandomAccessFile huge =
                new RandomAccessFile(temp.resolve("huge.bin").toFile(), "rw")) {
            huge.setLength(FileUtils.MAX_FILE_SIZE + 1L);
        }

        assertThatThrownBy(() -> files.getDataFromFile("huge.bin"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("huge.bin", "256 MiB");
    }

    @Test
    void anEndlessStreamIsReadOneBytePastTheLimit() throws IOException {
        InputStream in = new ByteArrayInputStream(new byte[100_000]);

        assertThat(Content.readPast(20_000, in, 5)).hasSize(20_001);
        assertThat(in.available()).isEqualTo(79_999);
    }

    // The checksum is 16 bytes into a central directory record, and the size 24.
    @ParameterizedTest
    @CsvSource({"24, 2, checksum", "24, 200000000, checksum", "24, 2000000000, 256 MiB", "16, 7, checksum"})
    void anEntryThatIsNotAsItsArchiveStatesIsRefused(int offset, int value, String cause) throws IOException {
        Path jar = Fixtures.jar(temp.resolve("game.jar"), "level.bin");
        byte[] bytes = Files.readAllBytes(jar);
        int record = new String(bytes, ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(record + offset, value);
        Files.write(jar, bytes);
        files.addSearchPath("game.jar");

        assertThatThrownBy(() -> files.getDataFromFile("level.bin"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("game.jar!/level.bin", cause);
    }

    @Test
    void aDamagedArchiveIsSkippedWithOneWarningAndNamedOnAMiss() throws IOException {
        Fixtures.folder(temp, "patch.zip", "a", "b");
        files.addSearchPath("patch.zip", true);

        String warnings =
                Fixtures.standardErrorOf(() -> assertThat(List.of("a", "b")).allMatch(files::isFileExist));

        assertThat(warnings).hasLineCount(1).contains("patch.zip cannot be opened as a jar or zip");
        assertThatThrownBy(() -> files.requireFullPath("c")).hasMessageContaining("patch.zip cannot be opened");
    }

    @Test
    void anArchiveWithBackslashesInItsNamesWorks() throws IOException {
        files.setDefaultResourceRootPath(
                Fixtures.jar(temp.resolve("game.zip"), "ui\\a.png").toString());

        assertThat(files.getStringFromFile("ui/a.png")).isEqualTo("ui\\a.png");
    }

    @Test
    void aMissingAbsoluteNameComesBackButDoesNotExist() {
        String name = temp.resolve("later.sav").toString();

        assertThat(files.fullPathForFilename(name)).isEqualTo(name);
        assertThat(files.isFileExist(name)).isFalse();
        assertThatThrownBy(() -> files.requireFullPath(name)).isInstanceOf(AssetException.class);
    }

    @Test
    void aRelativeRootHangsOffTheWorkingDirectoryAndAnEmptyOneIsTheClassPath() {
        files.setDefaultResourceRootPath("res");
        assertThat(files.getDefaultResourceRootPath())
                .isEqualTo(Fixtures.slashed(Path.of("res").toAbsolutePath()) + "/");
        files.setDefaultResourceRootPath("");
        assertThat(files.getDefaultResourceRootPath()).isEqualTo("classpath:/");
    }

    @Test
    void aFolderEarlyOnTheClassPathDoesNotHideALaterFile() throws IOException {
        URL[] path = {
            Fixtures.folder(temp.resolve("first"), "level/a").toUri().toURL(),
            Fixtures.jar(temp.resolve("second.jar"), "level").toUri().toURL()
        };
        try (URLClassLoader loader = new URLClassLoader(path, null)) {
            assertThat(new FileUtils(loader, () -> temp).getStringFromFile("level"))
                    .isEqualTo("level");
        }
    }

    @Test
    void resourcesThatAreNotOnDiskAreReadThroughTheirLoader() {
        FileUtils inMemory = new FileUtils(new MemoryLoader(), () -> temp);

        assertThat(inMemory.fullPathForFilename("a.txt")).isEqualTo("classpath:/a.txt");
        assertThat(inMemory.getStringFromFile("classpath:/a.txt")).isEqualTo("from memory");
        assertThat(inMemory.isFileExist("b.txt")).isFalse();
    }

    @Test
    void theWritableFolderIsMadeOnDemandAndItsFilesComeAndGo() throws IOException {
        assertThat(temp.resolve("saves")).doesNotExist();
        String save = files.getWritablePath() + "slot1";
        assertThat(save).isEqualTo(Fixtures.slashed(temp) + "/saves/game/slot1");

        Files.writeString(Path.of(save), "gold");
        assertThat(files.getStringFromFile(save)).isEqualTo("gold");
        Files.delete(Path.of(save));
        assertThat(files.isFileExist(save)).isFalse();
    }

    @Test
    void aWritableFolderThatCannotBeMadeIsNamed() throws IOException {
        Fixtures.folder(temp, "saves");

        assertThatThrownBy(files::getWritablePath)
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("saves", "-Dcopra.data");
    }

    private static final class MemoryLoader extends ClassLoader {
        @Override
        protected URL findResource(String name) {
            try {
                return name.equals("a.txt") ? new URL("memory", "", -1, name, new MemoryHandler()) : null;
            } catch (MalformedURLException e) {
                throw new AssertionError(e);
            }
        }
    }

    private static final class MemoryHandler extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream("from memory".getBytes(UTF_8));
                }
            };
        }
    }
}
