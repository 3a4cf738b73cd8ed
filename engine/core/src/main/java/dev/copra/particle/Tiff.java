package dev.copra.particle;

import dev.copra.platform.Image;
import dev.copra.render.internal.Rgba;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import mil.nga.tiff.FieldTagType;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.Rasters;
import mil.nga.tiff.TiffReader;

/** Decodes the TIFF that Particle Designer embeds: eight bits a channel, grey or RGB, with or without alpha. */
final class Tiff {
    private static final int LARGEST_SIDE = 2048;

    /** The library unpacks without a limit, so what it is given must be small. Editors embed raw pixels. */
    private static final int LARGEST_COMPRESSED = 256 * 1024;

    private static final int ENTRY_BYTES = 12;
    private static final int UNCOMPRESSED = 1;
    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int ASSOCIATED_ALPHA = 1;

    private Tiff() {}

    static boolean isTiff(byte[] file) {
        int start = file.length < 8 ? 0 : ByteBuffer.wrap(file).getInt();
        return start == 0x49492a00 || start == 0x4d4d002a;
    }

    static Image decode(byte[] file) throws IOException {
        try {
            return decode(TiffReader.readTiff(firstPictureOnly(file)).getFileDirectory(), file.length);
        } catch (RuntimeException e) {
            // The library reports damage with unchecked exceptions of many kinds.
            throw new IOException("it is a damaged TIFF; export it again", e);
        }
    }

    /** The library would follow a ring of pictures for ever, and believe any count of values. */
    private static byte[] firstPictureOnly(byte[] file) throws IOException {
        ByteBuffer copy = ByteBuffer.wrap(file.clone());
        copy.order(file[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int first = copy.getInt(4) + 2;
        int end = first + (copy.getShort(first - 2) & 0xffff) * ENTRY_BYTES;
        long values = 0;
        for (int entry = first; entry < end; entry += ENTRY_BYTES) {
            values += copy.getInt(entry + 4) & 0xffffffffL;
        }
        if (values > file.length) {
            throw new IOException("it is a TIFF that claims more values than it has bytes; export it again");
        }
        return copy.putInt(end, 0).array();
    }

    private static Image decode(FileDirectory picture, int fileSize) throws IOException {
        int width = picture.getImageWidth().intValue();
        int height = picture.getImageHeight().intValue();
        int samples = picture.getSamplesPerPixel();
        int kind = picture.getPhotometricInterpretation();
        int colors = kind == RGB ? 3 : 1;
        boolean tiled = picture.isTiled();
        boolean plain = (kind == RGB || kind == GREY) && (samples == colors || samples == colors + 1) && !tiled;
        if (!plain || picture.getBitsPerSample().stream().anyMatch(bits -> bits != 8)) {
            throw new IOException("it is a TIFF that is not plain 8-bit RGB or grey; embed a PNG");
        }
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
            throw new IOException("it is a TIFF of " + width + "x" + height + " pixels, and the limit is "
                    + LARGEST_SIDE + " a side");
        }
        Integer compression = picture.getCompression();
        if (compression != null && compression != UNCOMPRESSED && fileSize > LARGEST_COMPRESSED) {
            throw new IOException("it is a compressed TIFF of over " + LARGEST_COMPRESSED + " bytes; embed a PNG");
        }
        boolean premultiplied = picture.get(FieldTagType.ExtraSamples) != null
                && String.valueOf(picture.get(FieldTagType.ExtraSamples).getValues())
                        .matches("\\[?" + ASSOCIATED_ALPHA + "]?");
        Rasters rasters = picture.readRasters();
        ByteBuffer pixels = ByteBuffer.allocate(width * height * 4);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int rgba = samples > colors ? sample(rasters, colors, x, y) : 255;
                for (int channel = 0; channel < 3; channel++) {
                    rgba |= sample(rasters, Math.min(channel, colors - 1), x, y) << (24 - 8 * channel);
                }
                pixels.putInt(premultiplied ? Rgba.unpremultiply(rgba) : rgba);
            }
        }
        pixels.flip();
        return new Image(width, height, pixels);
    }

    private static int sample(Rasters rasters, int sample, int x, int y) {
        return rasters.getPixelSample(sample, x, y).intValue() & 0xff;
    }
}
