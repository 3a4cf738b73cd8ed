package dev.copra.asset.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PlistTest {
    private static final byte[] XML = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
            <plist version="1.0"><dict>
              <key>name</key><string> a forêt of some length </string>
              <key>list</key><array><integer>-3</integer><real>0.5</real><true/></array>
              <key>data</key><data>AQ
                ID</data>
              <key>date</key><date>2020-01-02T03:04:05Z</date>
            </dict></plist>
            """.getBytes(UTF_8);

    private static byte[] binary() throws Exception {
        return BinaryPropertyListWriter.writeToArray(PropertyListParser.parse(XML));
    }

    /** Lays out objects with references of one byte; the first is the top. */
    private static byte[] binary(byte[]... objects) {
        ByteBuffer out = ByteBuffer.allocate(4096).put("bplist00".getBytes(US_ASCII));
        ByteBuffer table = ByteBuffer.allocate(objects.length * 2);
        for (byte[] object : objects) {
            table.putShort((short) out.position());
            out.put(object);
        }
        int tableStart = out.position();
        out.put(table.array())
                .putLong(0x0201)
                .putLong(objects.length)
                .putLong(0)
                .putLong(tableStart);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static Value parse(String inside) {
        return Plist.parse("a.plist", ("<plist>" + inside + "</plist>").getBytes(UTF_8));
    }

    @Test
    void readsXmlAndBinaryAlike() throws Exception {
        for (byte[] bytes : List.of(XML, binary())) {
            Value top = Plist.parse("a.plist", bytes);
            assertThat(top.keys()).containsExactly("name", "list", "data", "date");
            assertThat(top.get("name").asString()).isEqualTo(" a forêt of some length ");
            assertThat(top.get("list").toJava()).isEqualTo(List.of(-3L, 0.5, true));
            assertThat(top.get("data").asBytes()).containsExactly(1, 2, 3);
            assertThat(top.get("date").asString()).isEqualTo("2020-01-02T03:04:05Z");
        }
    }

    @Test
    void readsABinaryFileFromApplesTools() throws IOException {
        Path file = Path.of(System.getProperty("copra.shared", "../../../shared"), "formats/binary-plist/Info.plist");
        assumeTrue(Files.exists(file), "The real asset files are not beside this checkout.");
        Value top = Plist.parse("Info.plist", Files.readAllBytes(file));
        assertThat(top.keys()).hasSize(21);
        assertThat(top.get("CFBundlePackageType").asString()).isEqualTo("APPL");
        assertThat(top.get("UIDeviceFamily").asUnsignedInts()).containsExactly(1, 2);
        assertThat(top.get("UIStatusBarHidden").asBoolean()).isTrue();
    }

    @Test
    void readsADecimalComma() {
        assertThat(parse("<real>-1,25</real>").asFloat()).isEqualTo(-1.25f);
    }

    @Test
    void saysWhatIsWrongWithTheStructure() {
        assertThatThrownBy(() -> parse("<dict>\n<key>a</key><key>b</key><true/></dict>"))
                .hasMessageContaining("line 2")
                .hasMessageContaining("the key \"a\" has no value");
        assertThatThrownBy(() -> parse("<float>1</float>")).hasMessageContaining("<float>: expected a value");
        assertThatThrownBy(() -> parse("<real>nan</real>").asFloat()).hasMessageContaining("found \"nan\"");
        assertThatThrownBy(() -> Plist.parse("a", "<map/>".getBytes(UTF_8)))
                .hasMessageContaining("not a property list");
    }

    @Test
    void refusesAListThatHoldsItself() {
        assertThatThrownBy(() -> Plist.parse("a", binary(new byte[] {(byte) 0xA1, 0})))
                .hasMessageContaining("cyclic");
    }

    @Test
    void refusesListsThatDoubleAtEveryLevel() {
        byte[][] objects = new byte[60][];
        for (int i = 0; i < 59; i++) {
            objects[i] = new byte[] {(byte) 0xA2, (byte) (i + 1), (byte) (i + 1)};
        }
        objects[59] = new byte[] {0x09};
        assertThatThrownBy(() -> Plist.parse("a", binary(objects))).hasMessageContaining(Limits.TOO_MANY);
        objects[0][0] = (byte) 0xC2;
        assertThatThrownBy(() -> Plist.parse("a", binary(objects))).hasMessageContaining("is a set");
    }

    @Property(seed = "1", tries = 500)
    void readsADamagedFileOrNamesIt(@ForAll long seed, @ForAll boolean xml) throws Exception {
        Damage.readsOrNames("a", Damage.spoil(xml ? XML : binary(), seed), bytes -> Plist.parse("a", bytes));
    }
}
