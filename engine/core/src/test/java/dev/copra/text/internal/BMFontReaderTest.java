package dev.copra.text.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Damage;
import dev.copra.text.internal.BitmapFontData.Cell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BMFontReaderTest {
    private static final String TEXT = """
            info face="Café Sans" size=-20
            common lineHeight=24 base=18 pages=1
            page id=0 file="Zoë 0.png"
            char id=34 letter=\""" x=1 y=2 width=3 height=4 xoffset=-5 yoffset=6 xadvance=7 page=0 chnl=15
            kerning first=34 second=34 amount=-2
            """;
    private static final String XML = """
            <font><info size="20"/><common lineHeight="24" base="18"/><pages><page id="0" file="Zoë 0.png"/></pages>
            <chars><char id="34" x="1" y="2" width="3" height="4" xoffset="-5" yoffset="6" xadvance="7"/></chars>
            <kernings><kerning first="34" second="34" amount="-2"/></kernings></font>
            """;
    private static final BitmapFontData EXPECTED = new BitmapFontData(
            20,
            24,
            18,
            Map.of(0, "Zoë 0.png"),
            Map.of(34, new Cell(1, 2, 3, 4, -5, 6, 7, 0, 15)),
            Map.of(BitmapFontData.pair(34, 34), -2f),
            false,
            0,
            0);

    @Test
    void everyEncodingAndWayOfSavingGivesTheSameFont() {
        List<byte[]> files = List.of(
                TEXT.getBytes(UTF_8),
                ("\uFEFF" + TEXT.replace("\n", " \r\n\r\n").strip()).getBytes(UTF_8),
                TEXT.replace('\n', '\r')
                        .replace(" x", "\tx")
                        .replace("=7", "=7,0")
                        .getBytes(UTF_8),
                XML.getBytes(UTF_8),
                ("\uFEFF" + XML).getBytes(UTF_8),
                XML.getBytes(UTF_16),
                binary());

        assertThat(files).extracting(BMFontReaderTest::read).containsOnly(EXPECTED);
    }

    @Test
    void aFaceNamedInTheSystemsCodePageDoesNoHarm() {
        assertThat(read(TEXT.replace("Zoë", "a").getBytes(ISO_8859_1)).cells()).isEqualTo(EXPECTED.cells());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            width=3       | width=wide    | at line 4: expected "width" to be a whole number from 0 to 2048, but found "wide"
            width=3       | width=-3      | at line 4: expected "width"
            xadvance=7    | ''            | at line 4: this "char" has no "xadvance"
            lineHeight=24 | lineHeight=0  | at line 2: its "lineHeight" must be above 0
            common        | uncommon      | it is not a BMFont file
            char id       | chat id       | it lists no characters
            """)
    void aWrongFileIsNamedWithThePlaceAndTheCause(String good, String bad, String message) {
        assertRefused(TEXT.replace(good, bad).getBytes(UTF_8), message);
    }

    @Test
    void aFileThatIsCutShortOfAnotherVersionOrTooLargeIsRefused() {
        byte[] binary = binary();
        assertRefused(Arrays.copyOf(binary, binary.length - 1), "it is cut short");
        assertRefused(new byte[0], "the file is empty");
        binary[3] = 2;
        assertRefused(binary, "it is binary version 2");
        assertRefused(new byte[BMFontReader.LARGEST_FILE + 1], "the limit is 16777216");
    }

    @Property(seed = "1", tries = 300)
    void readsADamagedFileOrNamesIt(@ForAll long seed) {
        for (byte[] file : List.of(TEXT.getBytes(UTF_8), XML.getBytes(UTF_8), binary())) {
            Damage.readsOrNames("a.fnt", Damage.spoil(file, seed), BMFontReaderTest::read);
        }
    }

    @Test
    void filesOfRealToolsHoldTheirKnownValues() throws IOException {
        Path formats = Path.of(System.getProperty("copra.shared", "../../../shared"), "formats");
        assumeTrue(Files.isDirectory(formats), "The files of real tools are not at " + formats + ".");
        List<String[]> facts = Files.readAllLines(formats.resolve("FACTS.tsv")).stream()
                .filter(line -> line.startsWith("fonts/"))
                .map(line -> line.split("\t", -1))
                .toList();

        assertThat(facts).isNotEmpty();
        for (String[] fact : facts) {
            BitmapFontData font = read(Files.readAllBytes(formats.resolve(fact[0])));
            assertThat(answer(font, fact[1])).as("%s: %s", fact[0], fact[1]).isEqualTo(fact[2]);
        }
    }

    private static String answer(BitmapFontData font, String question) {
        String[] words = question.split("[ ,]", -1);
        return switch (words[0]) {
            case "distinct" -> Integer.toString(font.kernings().size());
            case "pages" -> String.join(",", font.pages().values());
            case "lineHeight" -> String.format(Locale.ROOT, "%.0f,%.0f", font.lineHeight(), font.base());
            case "kerning" -> {
                long pair = BitmapFontData.pair(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
                yield String.format(Locale.ROOT, "%.0f", font.kernings().get(pair));
            }
            default ->
                words[1].equals("count")
                        ? Integer.toString(font.cells().size())
                        : describe(font.cells().get(Integer.valueOf(words[1])));
        };
    }

    private static String describe(Cell cell) {
        return String.format(
                Locale.ROOT,
                "rect=%d,%d,%d,%d offset=%.0f,%.0f xadvance=%.0f page=%d",
                cell.x(),
                cell.y(),
                cell.width(),
                cell.height(),
                cell.offsetX(),
                cell.offsetY(),
                cell.advance(),
                cell.page());
    }

    private static byte[] binary() {
        byte[] page = "Zoë 0.png\0".getBytes(UTF_8);
        ByteBuffer out = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        out.put("BMF\3".getBytes(UTF_8));
        shorts(out.put((byte) 1).putInt(15), 20).put(new byte[13]);
        shorts(out.put((byte) 2).putInt(15), 24, 18, 64, 64, 1).put(new byte[5]);
        out.put((byte) 3).putInt(page.length).put(page);
        shorts(out.put((byte) 4).putInt(20).putInt(34), 1, 2, 3, 4, -5, 6, 7).put(new byte[] {0, 15});
        shorts(out.put((byte) 5).putInt(10).putInt(34).putInt(34), -2);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static ByteBuffer shorts(ByteBuffer out, int... values) {
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
        return out;
    }

    private static BitmapFontData read(byte[] file) {
        return BMFontReader.read("a.fnt", file);
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.fnt", message);
    }
}
