package dev.copra.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PreferenceFileTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("preferences.json");
    }

    private Preferences open() {
        return new Preferences(() -> folder);
    }

    /** Plays a game that finds nothing saved and saves a score. Returns its warnings. */
    private String playFromDefaults() {
        String warnings = Fixtures.standardErrorOf(() -> {
            Preferences preferences = open();
            assertThat(preferences.keys()).isEmpty();
            preferences.setIntegerForKey("best", 7);
            preferences.flush();
        });
        assertThat(open().getIntegerForKey("best")).isEqualTo(7);
        return warnings;
    }

    /** The fixture stands for files on players' disks: never change it. */
    private static String versionOne() throws IOException {
        try (InputStream in = PreferenceFileTest.class.getResourceAsStream("preferences-v1.json")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void aVersionOneFileOpensHoweverAnEditorSavedIt() throws IOException {
        String clean = versionOne();
        String versionLast = clean.replace("\"version\": 1,", "").replace("}\n}", "}, \"version\": 1}");
        for (String text : List.of(clean, "\uFEFF" + clean, clean.replace("\n", "\r\n"), versionLast)) {
            Files.writeString(file, text);
            Preferences preferences = open();

            assertThat(preferences.keys()).hasSize(11);
            assertThat(preferences.getStringForKey("")).isEqualTo("empty key");
            assertThat(preferences.getIntegerForKey("best")).isEqualTo(4200);
            assertThat(preferences.getFloatForKey("fastest")).isEqualTo(Float.POSITIVE_INFINITY);
            assertThat(preferences.getStringForKey("half a pair")).isEqualTo("\uD83D");
            assertThat(preferences.getBoolForKey("music")).isTrue();
            assertThat(preferences.getStringForKey("name")).isEqualTo("Zoë 游戏 \"\\\n");
            assertThat(preferences.getDoubleForKey("ratio")).isNaN();
            assertThat(preferences.getLongForKey("seed")).isEqualTo(Long.MIN_VALUE);
            assertThat(preferences.getDoubleForKey("slowest")).isEqualTo(Double.NEGATIVE_INFINITY);
            assertThat(preferences.getFloatForKey("volume")).isEqualTo(0.25f);
            assertThat(preferences.getBoolForKey("\uD83D", true)).isFalse();
        }
    }

    @Test
    void theFileIsWrittenSortedWithAValueOnEachLine() throws IOException {
        Files.writeString(file, versionOne().replace("\n", ""));
        Preferences preferences = open();
        preferences.setIntegerForKey("best", 5000);
        preferences.flush();

        assertThat(Files.readString(file)).isEqualTo(versionOne().replace("4200", "5000"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "\uFEFF"})
    void anEmptyFileGivesDefaultsAndCanBeWrittenTo(String text) throws IOException {
        Files.writeString(file, text);

        assertThat(playFromDefaults()).isEmpty();
        assertThat(Fixtures.names(folder)).containsExactly("preferences.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"version": 1, "values": {"a": 1                       | damaged | end-of-input
            {"version": 1, "values": {"a": 1, "a": 2}}             | damaged | Duplicate
            {"version": 1, "values": {"a": null}}                  | damaged | line 1: expected true, false
            {"version": 1, "values": {"a": {"number": "1"}}}       | damaged | NaN
            {"version": 1, "values": {"a": 99999999999999999999}}  | damaged | out of range
            {"version": 1, "values": {"a": "ë"}}                   | damaged | UTF-8
            {"version": 1, "values": {}} {}                        | damaged | the end of the file
            {"version": 1, "values": []}                           | damaged | an object of values
            {"version": 1, "best": 3}                              | damaged | only "version" and "values"
            {"version": "1", "values": {}}                         | damaged | a version number
            {"values": {}}                                         | damaged | no "version"
            []                                                     | damaged | a JSON object
            {"slots": [[]], "version": 2}                          | newer   | format 2
            """)
    void anUnusableFileIsSetAsideWithItsCause(String text, String kind, String cause) throws IOException {
        Files.writeString(file, text, ISO_8859_1);
        String aside = "preferences." + kind + "-1.json";

        assertThat(playFromDefaults()).hasLineCount(1).contains(file.toString(), cause, aside);
        assertThat(Files.readString(folder.resolve(aside), ISO_8859_1)).isEqualTo(text);
    }

    @Test
    void aFileCutShortAnywhereIsNeverHalfLoaded() throws IOException {
        byte[] whole = versionOne().strip().getBytes(UTF_8);
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> PreferenceFormat.read(cut)).isInstanceOf(PreferenceFormat.Unusable.class);
        }
    }

    @Test
    void anOversizedFileIsSetAside() throws IOException {
        try (RandomAccessFile huge = new RandomAccessFile(file.toFile(), "rw")) {
            huge.setLength(50 << 20);
        }

        assertThat(playFromDefaults()).contains("40 MiB");
        assertThat(folder.resolve("preferences.damaged-1.json")).hasSize(50 << 20);
    }

    @Test
    void eachDamagedFileGetsAFreshName() throws IOException {
        for (String text : List.of("first", "second")) {
            Files.writeString(file, text);
            playFromDefaults();
        }

        assertThat(folder.resolve("preferences.damaged-1.json")).hasContent("first");
        assertThat(folder.resolve("preferences.damaged-2.json")).hasContent("second");
    }

    @Test
    void aNewerFileThatAppearsDuringPlayIsKeptToo() throws IOException {
        Preferences preferences = open();
        preferences.setIntegerForKey("best", 7);
        Files.writeString(file, "{\"version\": 2}");

        assertThat(Fixtures.standardErrorOf(preferences::flush)).contains("newer version");
        assertThat(folder.resolve("preferences.newer-1.json")).hasContent("{\"version\": 2}");
    }

    @Test
    void aFileThatCouldNotBeReadIsNotOverwrittenEvenOnceItCanBe() throws IOException {
        Files.createDirectory(file);
        Preferences preferences = open();
        assertThat(Fixtures.standardErrorOf(() -> preferences.setIntegerForKey("best", 7)))
                .contains("Cannot load");
        assertThatThrownBy(preferences::flush).isInstanceOf(UncheckedIOException.class);

        Files.delete(file);
        Files.writeString(file, versionOne());
        assertThatThrownBy(preferences::flush).hasMessageContaining("restart the game");
        assertThat(open().getIntegerForKey("best")).isEqualTo(4200);

        Files.delete(file);
        preferences.flush();
        assertThat(open().getIntegerForKey("best")).isEqualTo(7);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDamagedFileThatCannotBeSetAsideIsNotOverwritten() throws IOException {
        // Permissions do not stop root, but the limit of 4095 bytes on a path does.
        Path deep = folder;
        while (deep.toString().length() < 4070) {
            deep = deep.resolve("d".repeat(Math.min(200, 4071 - deep.toString().length())));
        }
        Path saves = Files.createDirectories(deep);
        Path damaged = Files.writeString(saves.resolve("preferences.json"), "damaged");
        Preferences preferences = new Preferences(() -> saves);

        assertThat(Fixtures.standardErrorOf(() -> preferences.setIntegerForKey("best", 7)))
                .contains("cannot be set aside");
        assertThatThrownBy(preferences::flush).hasMessageContaining("cannot be set aside");
        assertThat(damaged).hasContent("damaged");
    }

    @Test
    void aFailedSaveKeepsTheValuesAndIsTriedAgain() throws IOException {
        Path saves = Files.writeString(folder.resolve("saves"), "in the way");
        Preferences preferences = new Preferences(() -> saves);
        preferences.setIntegerForKey("best", 7);

        assertThatThrownBy(preferences::flush)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("Cannot save preferences", saves.toString(), "-Dcopra.data");
        Files.delete(saves);
        preferences.flush();

        assertThat(new Preferences(() -> saves).getIntegerForKey("best")).isEqualTo(7);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a symbolic link needs a privilege there.")
    void aLinkedFileStaysLinked() throws IOException {
        Path synced = Files.createFile(folder.resolve("synced.json"));
        Files.createSymbolicLink(file, synced);
        playFromDefaults();

        assertThat(file).isSymbolicLink();
        assertThat(synced).content(UTF_8).contains("\"best\": 7");
    }

    @Test
    void onlyOldLeftoversOfKilledSavesAreCleared() throws IOException {
        Fixtures.folder(folder, "preferences.json.1.tmp", "preferences.json.2.tmp", "preferences.json.mine.tmp");
        Files.setLastModifiedTime(folder.resolve("preferences.json.1.tmp"), FileTime.fromMillis(0));
        Files.setLastModifiedTime(folder.resolve("preferences.json.mine.tmp"), FileTime.fromMillis(0));
        playFromDefaults();

        assertThat(Fixtures.names(folder))
                .containsExactly("preferences.json", "preferences.json.2.tmp", "preferences.json.mine.tmp");
    }
}
