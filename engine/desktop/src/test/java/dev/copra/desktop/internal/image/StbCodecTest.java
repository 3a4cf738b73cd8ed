package dev.copra.desktop.internal.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.platform.Image;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the codec against the JDK's, which shares no code with it. */
class StbCodecTest {
    private final StbCodec codec = new StbCodec();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsPngWithStraightAlpha(boolean interlaced) throws IOException {
        BufferedImage source = noise(BufferedImage.TYPE_INT_ARGB);
        assertSamePixels(codec.decode(write(source, "png", interlaced)), source);
    }

    @Test
    void readsAPaletteWithTransparency() throws IOException {
        int[] colours = {0xffff0000, 0x8000ff00, 0x000000ff, 0xff123456};
        BufferedImage source = new BufferedImage(
                5, 1, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(2, 4, colours, 0, true, -1, 0));
        source.getRaster().setPixels(0, 0, 5, 1, new int[] {0, 1, 2, 3, 1});
        assertSamePixels(codec.decode(write(source, "png", false)), source);
    }

    @ParameterizedTest
    @CsvSource({BufferedImage.TYPE_BYTE_GRAY + ", 0x40", BufferedImage.TYPE_USHORT_GRAY + ", 0x4040"})
    void readsGreyAtEightAndSixteenBits(int type, int sample) throws IOException {
        BufferedImage source = new BufferedImage(2, 1, type);
        source.getRaster().setSample(1, 0, 0, sample);
        assertThat(codec.decode(write(source, "png", false)).getPixel(1, 0)).isEqualTo(0x404040ff);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsJpeg(boolean progressive) throws IOException {
        assertThat(corners(codec.decode(write(quarters(), "jpeg", progressive))))
                .isEqualTo("64x32 RG/BW");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 64x32 RG/BW", "2, 64x32 GR/WB", "3, 64x32 WB/GR", "4, 64x32 BW/RG", "5, 32x64 RB/GW",
        "6, 32x64 BR/WG", "7, 32x64 WG/BR", "8, 32x64 GW/RB", "0, 64x32 RG/BW", "9, 64x32 RG/BW"
    })
    void turnsAPhotoTheWayItsCameraSays(int tag, String shown) throws IOException {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            byte[] exif = exif(tag, order);
            assertThat(corners(codec.decode(withExif(write(quarters(), "jpeg", false), exif))))
                    .isEqualTo(shown);
            assertThat(corners(codec.decode(insert(write(quarters(), "png", false), 33, chunk("eXIf", exif)))))
                    .isEqualTo(shown);
        }
    }

    @Test
    void faultsOutsideThePictureAreIgnored() throws IOException {
        byte[] jpeg = withExif(write(quarters(), "jpeg", false), Arrays.copyOf(exif(6, ByteOrder.BIG_ENDIAN), 11));
        byte[] comment = chunk("tEXt", new byte[] {'a', 0, 'b'});
        comment[comment.length - 1]++;
        byte[] png = insert(write(quarters(), "png", false), 33, comment);
        for (byte[] file : List.of(jpeg, png)) {
            assertThat(corners(codec.decode(Arrays.copyOf(file, file.length + 9))))
                    .isEqualTo("64x32 RG/BW");
        }
    }

    @ParameterizedTest
    @CsvSource({"png, false", "jpeg, false", "jpeg, true"})
    void aFileCutAnywhereIsRefused(String format, boolean progressive) throws IOException {
        byte[] whole = write(noise(BufferedImage.TYPE_INT_RGB), format, progressive);
        for (int length = 1; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "it is cut short");
        }
    }

    @Test
    void theEndOfAThumbnailIsNotTakenForTheEndOfThePhoto() throws IOException {
        byte[] jpeg = write(quarters(), "jpeg", false);
        byte[] photo = withExif(jpeg, insert(jpeg, 0, exif(1, ByteOrder.BIG_ENDIAN)));
        assertThat(corners(codec.decode(photo))).isEqualTo("64x32 RG/BW");
        assertRefused(Arrays.copyOf(photo, photo.length - 20), "it is cut short");
    }

    @Test
    void aPngWithAnyBitOfItsPictureChangedIsRefused() throws IOException {
        byte[] png = write(noise(BufferedImage.TYPE_INT_ARGB), "png", false);
        for (int at = 0; at < png.length - 4; at++) {
            byte[] damaged = png.clone();
            damaged[at] ^= (byte) (1 << at % 8);
            assertRefused(damaged, "it is ");
        }
    }

    @Test
    void anOversizeImageIsRefusedFromItsHeader() throws IOException {
        byte[] header = ByteBuffer.allocate(13).putInt(60_000).putInt(20).array();
        assertRefused(
                insert(chunk("IHDR", header), 0, "\u0089PNG\r\n\u001a\n".getBytes(StandardCharsets.ISO_8859_1)),
                "it is 60000x20 pixels, and the limit is 8192 a side");
        assertRefused(write(new BufferedImage(1, 8193, BufferedImage.TYPE_INT_RGB), "jpeg", false), "it is 1x8193");
        assertThat(codec.decode(write(new BufferedImage(8192, 1, BufferedImage.TYPE_INT_RGB), "png", false))
                        .getWidth())
                .isEqualTo(8192);
    }

    @ParameterizedTest
    @CsvSource({"gif, a GIF", "bmp, a BMP", "tiff, a TIFF"})
    void otherFormatsAreNamed(String format, String name) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(quarters(), format, file);
        assertRefused(file.toByteArray(), "it is " + name + " file; save it as an ordinary PNG or JPEG");
    }

    @ParameterizedTest
    @CsvSource({
        "'', it is empty",
        "RIFF1234WEBPVP8, it is a WebP",
        "<svg width=, it is an SVG",
        "version https://git-lfs.github.com/spec/v1, it is a Git LFS pointer",
        "hello, it is not a PNG or JPEG"
    })
    void whatIsNoImageIsNamed(String text, String message) {
        assertRefused(text.getBytes(StandardCharsets.UTF_8), message);
    }

    @Test
    void aPngThatWasTreatedAsTextIsRecognised() throws IOException {
        String text = new String(write(quarters(), "png", false), StandardCharsets.UTF_8);
        assertRefused(text.getBytes(StandardCharsets.UTF_8), "it is damaged (a PNG that was converted as if");
    }

    @Test
    void writesPngThatOthersRead() throws IOException {
        Image image = codec.decode(write(noise(BufferedImage.TYPE_INT_ARGB), "png", false));
        assertSamePixels(image, ImageIO.read(new ByteArrayInputStream(codec.encodePng(image))));
    }

    private void assertRefused(byte[] file, String start) {
        assertThatThrownBy(() -> codec.decode(file))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith(start);
    }

    private static void assertSamePixels(Image image, BufferedImage expected) {
        assertThat(List.of(image.getWidth(), image.getHeight()))
                .containsExactly(expected.getWidth(), expected.getHeight());
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                assertThat(image.getPixel(x, y)).isEqualTo(Integer.rotateLeft(expected.getRGB(x, y), 8));
            }
        }
    }

    /** Describes a picture by its size and the colours of its corners, top row first. */
    private static String corners(Image image) {
        int right = image.getWidth() - 1;
        int bottom = image.getHeight() - 1;
        return image.getWidth() + "x" + image.getHeight() + " " + letter(image.getPixel(0, 0))
                + letter(image.getPixel(right, 0)) + "/" + letter(image.getPixel(0, bottom))
                + letter(image.getPixel(right, bottom));
    }

    private static String letter(int rgba) {
        return Map.of(0xf00000ff, "R", 0x00f000ff, "G", 0x0000f0ff, "B", 0xf0f0f0ff, "W")
                .getOrDefault(rgba & 0xf0f0f0ff, "?");
    }

    private static BufferedImage quarters() {
        int[] colours = {0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
        BufferedImage image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 32; i++) {
            image.setRGB(i % 64, i / 64, colours[i / 64 / 16 * 2 + i % 64 / 32]);
        }
        return image;
    }

    private static BufferedImage noise(int type) {
        BufferedImage image = new BufferedImage(11, 7, type);
        image.setRGB(0, 0, 11, 7, new Random(1).ints(77).toArray(), 0, 11);
        return image;
    }

    private static byte[] write(BufferedImage image, String format, boolean progressive) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return file.toByteArray();
    }

    private static byte[] exif(int orientation, ByteOrder order) {
        ByteBuffer tiff = ByteBuffer.allocate(38).order(order);
        tiff.putShort((short) (order == ByteOrder.BIG_ENDIAN ? 0x4d4d : 0x4949));
        tiff.putShort((short) 42).putInt(8).putShort((short) 2);
        tiff.putShort((short) 0x0100).putShort((short) 4).putInt(1).putInt(64);
        tiff.putShort((short) 0x0112).putShort((short) 3).putInt(1).putShort((short) orientation);
        return tiff.array();
    }

    private static byte[] withExif(byte[] jpeg, byte[] exif) {
        ByteBuffer segment = ByteBuffer.allocate(exif.length + 10);
        segment.putShort((short) 0xffe1).putShort((short) (exif.length + 8));
        segment.put("Exif\0\0".getBytes(StandardCharsets.US_ASCII)).put(exif);
        return insert(jpeg, 2, segment.array());
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) crc.getValue()).array();
    }

    private static byte[] insert(byte[] file, int at, byte[] part) {
        return ByteBuffer.allocate(file.length + part.length)
                .put(file, 0, at)
                .put(part)
                .put(file, at, file.length - at)
                .array();
    }
}
