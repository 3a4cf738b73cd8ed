package dev.copra.platform.internal.image;

import dev.copra.platform.Image;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Why an image is refused, each as a clause that can follow the file's name. */
public final class ImageFaults {
    private static final List<Format> OTHER_FORMATS = List.of(
            new Format("GIF8[79]a", "a GIF"),
            new Format("RIFF....WEBP", "a WebP"),
            new Format("BM....\\x00{4}", "a BMP"),
            new Format("II\\*\\x00|MM\\x00\\*", "a TIFF"),
            new Format("8BPS", "a Photoshop"),
            new Format("gimp xcf", "a GIMP"),
            new Format("....ftypavi[fs]", "an AVIF"),
            new Format("....ftyp(hei[cx]|mif1)", "a HEIC"),
            new Format("\\x00{3}\\x0cjP  ", "a JPEG 2000"),
            new Format("\\xff\\x0a|\\x00{3}\\x0cJXL ", "a JPEG XL"),
            new Format("\\x00\\x00\\x01\\x00", "an ICO"),
            new Format("DDS ", "a DDS"),
            new Format("\\xabKTX", "a KTX"),
            new Format("PVR\\x03|CCZ[!p]", "a PVR"),
            new Format("(\\xef\\xbb\\xbf)?\\s*<(svg|\\?xml)", "an SVG or XML"));

    private ImageFaults() {}

    static IOException cutShort() {
        return new IOException("it is cut short; copy or export it again");
    }

    public static IOException damaged(String detail) {
        return new IOException("it is damaged (" + detail + "); copy or export it again");
    }

    static IOException unsupported(String what) {
        return new IOException("it is " + what + "; save it as an ordinary PNG or JPEG");
    }

    /** Names what a file is from its first bytes, given as Latin-1 text. */
    static IOException unknownFormat(String start) {
        if (start.isEmpty()) {
            return new IOException("it is empty; copy or export it again");
        }
        if (PngFile.SIGNATURE.startsWith(start) || JpegFile.SIGNATURE.startsWith(start)) {
            return cutShort();
        }
        if (start.startsWith("version https://git-lfs")) {
            return new IOException("it is a Git LFS pointer, not the image; run \"git lfs pull\"");
        }
        if (start.indexOf("PNG") > 0 && start.contains("IHDR")) {
            return damaged("a PNG that was converted as if it were text, as Maven's resource filtering does");
        }
        for (Format format : OTHER_FORMATS) {
            if (Pattern.compile(format.start(), Pattern.DOTALL).matcher(start).lookingAt()) {
                return unsupported(format.name() + " file");
            }
        }
        return new IOException("it is not a PNG or JPEG image; save it as one of those");
    }

    static void checkSize(long width, long height) throws IOException {
        if (width > Image.MAX_SIDE || height > Image.MAX_SIDE) {
            throw new IOException("it is " + width + "x" + height + " pixels, and the limit is " + Image.MAX_SIDE
                    + " a side; scale it down or split it");
        }
        if (width == 0 || height == 0) {
            throw damaged("its header says " + width + "x" + height + " pixels");
        }
    }

    private record Format(String start, String name) {}
}
