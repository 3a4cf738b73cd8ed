package dev.copra.asset.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlTest {
    private static final String MAP = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE map SYSTEM "map.dtd" [ <!ELEMENT map ANY> ]>
            <map name="forêt &amp; lac" width="12" opacity="0,5" gid="4294967295">
              <layer visible="0">1,<![CDATA[2]]></layer>
              <layer width="wide"/>
            </map>
            """;

    private static XmlElement parse(String text) {
        return Xml.parse("a.xml", text.getBytes(UTF_8));
    }

    @Test
    void readsAttributesChildrenAndText() {
        XmlElement map = parse(MAP);
        assertThat(map.get("width").asInt()).isEqualTo(12);
        assertThat(map.get("height").asInt(7)).isEqualTo(7);
        assertThat(map.get("opacity").asFloat()).isEqualTo(0.5f);
        assertThat(map.get("gid").asUnsignedInt()).isEqualTo(-1);
        assertThat(map.text()).isEmpty();
        assertThat(map.children("layer")).extracting(XmlElement::text).containsExactly("1,2", "");
        assertThat(map.child("layer").get("visible").asBoolean()).isFalse();
    }

    @Test
    void readsEveryWayOfSaving() {
        byte[][] files = {
            ("\uFEFF" + MAP.replace("\n", "\r\n")).getBytes(UTF_8),
            MAP.replace("UTF-8", "UTF-16").getBytes(UTF_16),
            MAP.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1)
        };
        for (byte[] file : files) {
            assertThat(Xml.parse("a.xml", file).get("name").asString()).isEqualTo("forêt & lac");
        }
    }

    @Test
    void namesTheLineAndTheAttribute() {
        assertThatThrownBy(() -> parse(MAP).children().get(1).get("width").asInt())
                .hasMessage("Cannot read \"a.xml\" at line 5, column 24, <layer>, attribute width:"
                        + " expected a whole number, but found \"wide\".");
        assertThatThrownBy(() -> parse("<a>\n<b></a>")).hasMessageContaining("at line 2");
    }

    @Test
    void loadsNeitherADtdNorAnEntity(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ATTLIST a loaded CDATA 'yes'>");
        assertThat(parse("<!DOCTYPE a SYSTEM '" + dtd.toUri() + "'><a/>").has("loaded"))
                .isFalse();
        assertThatThrownBy(() -> parse("<!DOCTYPE a [<!ENTITY e SYSTEM '" + dtd.toUri() + "'>]><a>&e;</a>"))
                .hasMessageContaining("entities are not allowed");
        assertThatThrownBy(() -> parse("<!DOCTYPE a [<!ENTITY e 'x'><!ENTITY f '&e;&e;'>]><a>&f;</a>"))
                .hasMessageContaining("entities are not allowed");
        assertThatThrownBy(() -> parse("<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>"))
                .hasMessageContaining("entities are not allowed");
    }

    @Test
    void nestsUpToTheLimit() {
        assertThat(parse("<a>".repeat(Limits.DEPTH) + "</a>".repeat(Limits.DEPTH))
                        .children())
                .hasSize(1);
        assertThatThrownBy(() -> parse("<a>".repeat(100_000))).hasMessageContaining(Limits.TOO_DEEP);
    }

    @Test
    void readsAnyNumberOfEscapedCharacters() {
        String quotes = "&quot;".repeat(200_000);
        XmlElement root = parse("<a value='" + quotes + "'>" + quotes + "</a>");

        assertThat(List.of(root.text(), root.get("value").asString())).containsOnly("\"".repeat(200_000));
    }

    @Test
    void refusesAFileCutAnywhereWithoutPrinting() {
        byte[] whole = MAP.trim().getBytes(UTF_8);
        PrintStream standard = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, UTF_8));
        try {
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> Xml.parse("a.xml", cut)).isInstanceOf(AssetException.class);
            }
        } finally {
            System.setErr(standard);
        }
        assertThat(printed.toString(UTF_8)).isEmpty();
    }

    @Property(seed = "1", tries = 500)
    void readsADamagedFileOrNamesIt(@ForAll long seed) {
        Damage.readsOrNames("a.xml", Damage.spoil(MAP.getBytes(UTF_8), seed), bytes -> Xml.parse("a.xml", bytes));
    }
}
