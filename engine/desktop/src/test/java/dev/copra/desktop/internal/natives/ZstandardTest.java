package dev.copra.desktop.internal.natives;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Encodings;
import dev.copra.asset.internal.Place;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.lwjgl.util.zstd.Zstd;

class ZstandardTest {
    private static final Place PLACE = Place.of("a.tmx", 3, 4);
    private static final byte[] DATA = "grass, sand, water, ".repeat(500).getBytes(UTF_8);

    private final byte[] packed = pack();

    @Test
    void decompressesWholeDataUpToTheLimit() {
        assertThat(Encodings.zstd(packed, DATA.length, PLACE)).isEqualTo(DATA);
        assertThat(Encodings.zstd(packed, DATA.length + 9, PLACE)).isEqualTo(DATA);
        assertThatThrownBy(() -> Encodings.zstd(packed, DATA.length - 1, PLACE))
                .hasMessageContaining("limit of 9999 bytes");
        assertThatThrownBy(() -> Encodings.zstd(packed, 0, PLACE)).hasMessageContaining("limit of 0 bytes");
        assertThatThrownBy(() -> Encodings.zstd(Arrays.copyOf(packed, packed.length / 2), DATA.length, PLACE))
                .hasMessageStartingWith("Cannot read \"a.tmx\" at line 3, column 4")
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> Encodings.zstd(DATA, DATA.length, PLACE)).hasMessageContaining("is damaged");
    }

    @Test
    void readsDamagedDataOrNamesTheFile() {
        for (int bit = 0; bit < packed.length * 8; bit++) {
            byte[] damaged = packed.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            try {
                assertThat(Encodings.zstd(damaged, DATA.length, PLACE)).hasSizeLessThanOrEqualTo(DATA.length);
            } catch (AssetException e) {
                assertThat(e).hasMessageContaining("a.tmx");
            }
        }
    }

    private static byte[] pack() {
        Natives.load();
        ByteBuffer packed = ByteBuffer.allocateDirect(DATA.length);
        long size = Zstd.ZSTD_compress(
                packed, ByteBuffer.allocateDirect(DATA.length).put(DATA).flip(), 3);
        byte[] bytes = new byte[(int) size];
        packed.get(bytes);
        return bytes;
    }
}
