package dev.copra.asset.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EncodingsTest {
    private static final Place PLACE = Place.of("a.tmx", 3, 4);
    private static final byte[] DATA = "grass, sand, water, ".repeat(500).getBytes(UTF_8);

    enum Kind {
        GZIP,
        ZLIB;

        byte[] pack() throws IOException {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = switch (this) {
                case GZIP -> new GZIPOutputStream(packed);
                case ZLIB -> new DeflaterOutputStream(packed);
            }) {
                out.write(DATA);
            }
            return packed.toByteArray();
        }

        byte[] unpack(byte[] packed, int limit) {
            return switch (this) {
                case GZIP -> Encodings.gzip(packed, limit, PLACE);
                case ZLIB -> Encodings.zlib(packed, limit, PLACE);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void decompressesWholeDataUpToTheLimit(Kind kind) throws IOException {
        byte[] packed = kind.pack();
        assertThat(kind.unpack(packed, DATA.length)).isEqualTo(DATA);
        assertThatThrownBy(() -> kind.unpack(packed, DATA.length - 1)).hasMessageContaining("limit of 9999 bytes");
        assertThatThrownBy(() -> kind.unpack(Arrays.copyOf(packed, packed.length / 2), DATA.length))
                .hasMessageStartingWith("Cannot read \"a.tmx\" at line 3, column 4");
    }

    @Property(seed = "1", tries = 300)
    void readsDamagedDataOrNamesTheFile(@ForAll long seed, @ForAll Kind kind) throws IOException {
        Damage.readsOrNames("a.tmx", Damage.spoil(kind.pack(), seed), bytes -> kind.unpack(bytes, DATA.length));
    }

    @Test
    void zstdNeedsAHostThatHasIt() {
        assertThatThrownBy(() -> Encodings.zstd(DATA, 1, PLACE)).hasMessageContaining("save the file with zlib");
    }

    @Test
    void base64SkipsOnlyWhiteSpace() {
        assertThat(Encodings.base64("\r\n  AQ\tID \n", PLACE)).containsExactly(1, 2, 3);
        assertThatThrownBy(() -> Encodings.base64("AQ!D", PLACE)).hasMessageContaining("not base64");
    }

    @Test
    void numbersAreDecimalAndFinite() {
        assertThat(Numbers.parse(" -1,5e1 ")).isEqualTo(-15);
        assertThat(Numbers.parseInt("3.0", PLACE)).isEqualTo(3);
        assertThatThrownBy(() -> Numbers.parseInt("3.5", PLACE)).hasMessageContaining("\"3.5\"");
        for (String text : new String[] {"", "1f", "0x10", "NaN", "Infinity", "1e999", "1,000.5"}) {
            assertThat(Numbers.parse(text)).as(text).isNaN();
        }
    }

    @Test
    void aMentionedNameIsRelativeToTheFile() {
        assertThat(Names.resolve("/g.jar!/maps/a.tmx", "..\\art\\b c.png")).isEqualTo("/g.jar!/maps/../art/b c.png");
        assertThat(Names.resolve("maps/a.tmx", "C:\\art\\b.png")).isEqualTo("C:/art/b.png");
        assertThat(Names.extension("v1.2/A.PNG")).isEqualTo("png");
        assertThat(Names.withoutExtension("v1.2/a")).isEqualTo("v1.2/a");
    }
}
