package dev.copra.maven.internal.desktop;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.IconFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Makes each system's kind of icon from one picture. Both ICO and ICNS are lists of PNGs at set sizes. */
final class Icons {
    private static final List<Integer> ICO_SIDES = List.of(16, 32, 48, 256);
    private static final List<Map.Entry<String, Integer>> ICNS_SIDES =
            List.of(Map.entry("ic07", 128), Map.entry("ic08", 256), Map.entry("ic09", 512));

    private Icons() {}

    static byte[] convert(Path file, Os os) throws IOException {
        IconFile.check(file);
        BufferedImage picture;
        try {
            picture = ImageIO.read(file.toFile());
        } catch (IOException e) {
            throw new BuildException("The icon " + file + " is damaged: " + e.getMessage(), e);
        }
        if (picture == null) {
            throw new BuildException("The icon " + file + " is damaged.");
        }
        return switch (os) {
            case LINUX -> png(picture, 256);
            case WINDOWS -> ico(picture);
            case MAC -> icns(picture);
        };
    }

    private static byte[] ico(BufferedImage picture) throws IOException {
        ByteBuffer index = ByteBuffer.allocate(6 + 16 * ICO_SIDES.size()).order(ByteOrder.LITTLE_ENDIAN);
        index.putShort((short) 0).putShort((short) 1).putShort((short) ICO_SIDES.size());
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (int side : ICO_SIDES) {
            byte[] png = png(picture, side);
            // The sides, in which 0 is 256; no palette; one plane of 32 bits.
            index.put((byte) side).put((byte) side).putShort((short) 0);
            index.putShort((short) 1).putShort((short) 32);
            index.putInt(png.length).putInt(index.capacity() + pictures.size());
            pictures.writeBytes(png);
        }
        return ByteBuffer.allocate(index.capacity() + pictures.size())
                .put(index.array())
                .put(pictures.toByteArray())
                .array();
    }

    private static byte[] icns(BufferedImage picture) throws IOException {
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (Map.Entry<String, Integer> kind : ICNS_SIDES) {
            pictures.writeBytes(chunk(kind.getKey(), png(picture, kind.getValue())));
        }
        return chunk("icns", pictures.toByteArray());
    }

    private static byte[] chunk(String type, byte[] content) {
        return ByteBuffer.allocate(8 + content.length)
                .put(type.getBytes(US_ASCII))
                .putInt(8 + content.length)
                .put(content)
                .array();
    }

    /** Fits the picture into a square, in its own shape. */
    private static byte[] png(BufferedImage picture, int side) throws IOException {
        int longest = Math.max(picture.getWidth(), picture.getHeight());
        int width = Math.max(1, picture.getWidth() * side / longest);
        int height = Math.max(1, picture.getHeight() * side / longest);
        BufferedImage square = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int pixel = average(picture, span(x, width, picture.getWidth()), span(y, height, picture.getHeight()));
                square.setRGB(x + (side - width) / 2, y + (side - height) / 2, pixel);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(square, "png", png);
        return png.toByteArray();
    }

    /** The source's pixels that one pixel covers along an axis. */
    private record Span(int from, int to) {}

    private static Span span(int index, int count, int sourceCount) {
        int from = index * sourceCount / count;
        return new Span(from, Math.max(from + 1, (index + 1) * sourceCount / count));
    }

    /** Java 2D's own averaging would ask for a display. Colours count by their alpha, so that edges do not darken. */
    private static int average(BufferedImage picture, Span columns, Span rows) {
        int width = columns.to() - columns.from();
        int[] pixels = picture.getRGB(columns.from(), rows.from(), width, rows.to() - rows.from(), null, 0, width);
        long alpha = IntStream.of(pixels).mapToLong(pixel -> pixel >>> 24).sum();
        int average = (int) (alpha / pixels.length) << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            long sum = 0;
            for (int pixel : pixels) {
                sum += (long) ((pixel >> shift) & 0xff) * (pixel >>> 24);
            }
            average |= (int) (sum / alpha) << shift;
        }
        return average;
    }
}
