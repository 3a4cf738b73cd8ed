package dev.copra.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.copra.desktop.internal.gl.OffscreenContext;
import dev.copra.platform.internal.HostException;
import dev.copra.player.internal.Player;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each script in {@code cases} as {@code copra.jar test} does. {@code NAME.js} and {@code NAME.lua} must print
 * {@code NAME.expected}, and each {@code snapshot("X")} must look like {@code X.expected.png}. To run some only, give the
 * start of their names as {@code -Dcases=draw-}, or their end as {@code -Dcases=.lua}.
 */
class ConformanceTest {
    private static final Path CASES = Path.of("cases").toAbsolutePath();
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
    private static final Pattern SNAPSHOT = Pattern.compile("snapshot\\(\"([^\"]+)\"\\)");
    private static final double NUMBER_TOLERANCE = 0.01 + 1e-9;
    private static final int LEVEL_TOLERANCE = 12;

    static List<String> cases() throws IOException {
        String only = System.getProperty("cases", "");
        try (Stream<Path> files = Files.list(CASES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".js") || name.endsWith(".lua"))
                    .filter(name -> name.startsWith(only) || name.endsWith(only))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void printsAndDrawsWhatWasRecorded(String name, @TempDir Path pictures) throws IOException {
        Path script = CASES.resolve(name);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        int status = Player.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute("test", script.toString(), "--out", pictures.toString());

        assumeFalse(status != 0 && !hasGl() && !Boolean.parseBoolean(System.getenv("CI")), err.toString());
        assertThat(status).as("%s: %s", name, err).isZero();
        List<String> expected = Files.readAllLines(CASES.resolve(name.replaceFirst("\\w+$", "expected")));
        assertThat(out.toString().lines().toList())
                .as(name)
                .usingElementComparator((one, other) -> isSameLine(one, other) ? 0 : 1)
                .containsExactlyElementsOf(expected);
        for (MatchResult snapshot :
                SNAPSHOT.matcher(Files.readString(script)).results().toList()) {
            assertAlike(
                    pictures.resolve(snapshot.group(1) + ".png"), CASES.resolve(snapshot.group(1) + ".expected.png"));
        }
    }

    @Test
    void everyTopicHasATwinInLua() throws IOException {
        assumeFalse(System.getProperty("cases") != null, "Only some cases were asked for.");
        Map<Boolean, Set<String>> topics = cases().stream()
                .collect(Collectors.partitioningBy(
                        name -> name.endsWith(".lua"),
                        Collectors.mapping(name -> name.replaceFirst("[-.].*", ""), Collectors.toSet())));

        assertThat(topics.get(true)).isNotEmpty().containsAll(topics.get(false));
    }

    private static boolean hasGl() {
        try {
            OffscreenContext.open().close();
            return true;
        } catch (HostException e) {
            return false;
        }
    }

    private static boolean isSameLine(String one, String other) {
        String[] these = one.strip().split("\\s+", -1);
        String[] those = other.strip().split("\\s+", -1);
        return these.length == those.length
                && IntStream.range(0, these.length).allMatch(i -> isSameWord(these[i], those[i]));
    }

    private static boolean isSameWord(String one, String other) {
        return (NUMBER.matcher(one).matches() && NUMBER.matcher(other).matches())
                ? Math.abs(Double.parseDouble(one) - Double.parseDouble(other)) <= NUMBER_TOLERANCE
                : one.equals(other);
    }

    /** Renderers differ at edges: by up to 1% of the picture, and 5% of what is drawn on its black. */
    private static void assertAlike(Path actualFile, Path expectedFile) throws IOException {
        BufferedImage actual = ImageIO.read(actualFile.toFile());
        BufferedImage expected = ImageIO.read(expectedFile.toFile());
        assertThat(List.of(actual.getWidth(), actual.getHeight()))
                .isEqualTo(List.of(expected.getWidth(), expected.getHeight()));
        int wrong = 0;
        int drawn = 0;
        for (int y = 0; y < expected.getHeight(); y++) {
            for (int x = 0; x < expected.getWidth(); x++) {
                wrong += isAlike(actual.getRGB(x, y), expected.getRGB(x, y)) ? 0 : 1;
                drawn += (expected.getRGB(x, y) & 0xFFFFFF) == 0 ? 0 : 1;
            }
        }
        assertThat(wrong)
                .as("pixels that differ from %s", expectedFile.getFileName())
                .isLessThanOrEqualTo(Math.min(expected.getWidth() * expected.getHeight() / 100, drawn * 5 / 100));
    }

    private static boolean isAlike(int one, int other) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs(((one >> shift) & 0xFF) - ((other >> shift) & 0xFF)) <= LEVEL_TOLERANCE);
    }
}
