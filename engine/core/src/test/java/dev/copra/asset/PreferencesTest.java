package dev.copra.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path temp;

    private Path folder;
    private Preferences preferences;

    @BeforeEach
    void open() {
        folder = temp.resolve("saves/game");
        preferences = new Preferences(() -> folder);
    }

    private Preferences restarted() {
        preferences.flush();
        return new Preferences(() -> folder);
    }

    @Test
    void anUnusedOneNeverAsksForItsFolder() {
        List<Path> asked = new ArrayList<>();
        new Preferences(() -> {
                    asked.add(folder);
                    return folder;
                })
                .flush();

        assertThat(asked).isEmpty();
    }

    @Test
    void missingKeysGiveDefaultsAndWriteNothing() {
        assertThat(preferences.getBoolForKey("a")).isFalse();
        assertThat(preferences.getIntegerForKey("a")).isZero();
        assertThat(preferences.getLongForKey("a")).isZero();
        assertThat(preferences.getFloatForKey("a")).isZero();
        assertThat(preferences.getDoubleForKey("a")).isZero();
        assertThat(preferences.getStringForKey("a")).isEmpty();
        preferences.deleteValueForKey("a");
        preferences.clear();
        preferences.flush();

        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void settingTheSameValueIsNoChange() throws IOException {
        preferences.setDoubleForKey("a", Double.NaN);
        preferences.flush();
        Files.delete(folder.resolve("preferences.json"));

        preferences.setDoubleForKey("a", Double.NaN);
        preferences.flush();

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void deletingAndClearingAreSaved() {
        folder = Fixtures.child(temp, "Zoë 游戏");
        List.of("c", "a", "b").forEach(key -> preferences.setBoolForKey(key, false));
        assertThat(restarted().keys()).containsExactly("a", "b", "c");
        preferences.deleteValueForKey("b");
        assertThat(restarted().containsKey("a")).isTrue();
        assertThat(restarted().containsKey("b")).isFalse();
        preferences.clear();
        assertThat(restarted().keys()).isEmpty();
    }

    @Test
    void everyCharacterSurvivesInKeysAndStrings() {
        List<String> texts = new ArrayList<>(
                List.of("", "🎮", "\uDE00\uD83D", "\uFFFDD83D", "NaN", "version", "{\"number\": \"NaN\"}"));
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            texts.add(String.valueOf((char) c));
        }
        texts.forEach(text -> preferences.setStringForKey(text, text));

        Preferences loaded = restarted();
        assertThat(texts).allMatch(text -> text.equals(loaded.getStringForKey(text, "missing")));
    }

    @Test
    void everyNumberSurvives() {
        List<Long> patterns =
                new ArrayList<>(List.of(0L, 1L, Long.MIN_VALUE, Long.MAX_VALUE, 0x7f800000L, 0xff800000L));
        patterns.addAll(List.of(0x7ffL << 52, 0xfffL << 52, 0x80000000L));
        new Random(19).longs(2000).forEach(patterns::add);
        for (long bits : patterns) {
            preferences.setLongForKey("l" + bits, bits);
            preferences.setIntegerForKey("i" + bits, (int) bits);
            preferences.setDoubleForKey("d" + bits, Double.longBitsToDouble(bits));
            preferences.setFloatForKey("f" + bits, Float.intBitsToFloat((int) bits));
        }

        Preferences loaded = restarted();
        for (long bits : patterns) {
            assertThat(List.<Number>of(
                            loaded.getLongForKey("l" + bits, 7),
                            loaded.getIntegerForKey("i" + bits, 7),
                            loaded.getDoubleForKey("d" + bits, 7),
                            loaded.getFloatForKey("f" + bits, 7)))
                    .isEqualTo(List.<Number>of(
                            bits, (int) bits, Double.longBitsToDouble(bits), Float.intBitsToFloat((int) bits)));
        }
    }

    @Test
    void keysWhoseHashesCollideSurvive() {
        for (int i = 0; i < 4096; i++) {
            String key = Integer.toBinaryString(4096 + i).replace("0", "Ab").replace("1", "BA");
            preferences.setIntegerForKey(key, i);
        }

        assertThat(restarted().keys()).hasSize(4096);
    }

    @Test
    void anotherKindGivesTheDefaultAndNumbersConvert() {
        preferences.setStringForKey("text", "12");
        preferences.setIntegerForKey("one", 1);
        preferences.setDoubleForKey("whole", 3);
        preferences.setDoubleForKey("part", 2.5);
        preferences.setDoubleForKey("vast", 0x1p63);
        preferences.setLongForKey("big", 1L << 40);

        assertThat(preferences.getIntegerForKey("text", -1)).isEqualTo(-1);
        assertThat(preferences.getFloatForKey("text", -1)).isEqualTo(-1);
        assertThat(preferences.getStringForKey("one", "none")).isEqualTo("none");
        assertThat(preferences.getBoolForKey("one")).isFalse();
        assertThat(preferences.getFloatForKey("one")).isEqualTo(1);
        assertThat(preferences.getIntegerForKey("whole")).isEqualTo(3);
        assertThat(preferences.getIntegerForKey("part", -1)).isEqualTo(-1);
        assertThat(preferences.getIntegerForKey("big", -1)).isEqualTo(-1);
        assertThat(preferences.getLongForKey("vast", -1)).isEqualTo(-1);
        assertThat(restarted().getStringForKey("text")).isEqualTo("12");
    }

    @Test
    void theMostThatCanBeSetLoadsAgainAndMoreIsRefused() {
        for (int i = 0; i < 99_999; i++) {
            preferences.setDoubleForKey(String.valueOf(100_000 + i), -Double.MIN_NORMAL);
        }
        String key = "\0".repeat(1000);
        String text = "\0".repeat(4_000_000 - 6 * 99_999 - 1000);
        preferences.setStringForKey(key, text);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> preferences.setStringForKey(key, text + "x"))
                .withMessageContaining("4000000 characters");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> preferences.setBoolForKey("", true))
                .withMessageContaining("100000 keys");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> preferences.setBoolForKey(key + "x", true))
                .withMessageContaining("limit is 1000");
        Preferences loaded = restarted();
        assertThat(loaded.keys().size()).isEqualTo(100_000);
        assertThat(loaded.getStringForKey(key).equals(text)).isTrue();

        loaded.deleteValueForKey(key);
        loaded.setStringForKey("room again", text);
        assertThat(loaded.containsKey("room again")).isTrue();
    }

    @Test
    void nullIsRefusedWithTheWayOut() {
        assertThatNullPointerException()
                .isThrownBy(() -> preferences.setStringForKey("a", null))
                .withMessageContaining("deleteValueForKey");
    }

    @Test
    void anInterruptedThreadCanStillSave() {
        preferences.setIntegerForKey("a", 1);
        Thread.currentThread().interrupt();
        try {
            preferences.flush();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(restarted().getIntegerForKey("a")).isEqualTo(1);
    }
}
