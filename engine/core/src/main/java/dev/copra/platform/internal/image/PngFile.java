package dev.copra.platform.internal.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.zip.CRC32;

/** Walks the chunks of a PNG file without decoding it. */
final class PngFile {
    static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

    /** The chunks that make the pixels. A wrong checksum elsewhere is common and harmless, and viewers ignore it. */
    private static final Set<String> CHECKED = Set.of("IHDR", "PLTE", "tRNS", "IDAT");

    private static final int CHUNK_OVERHEAD = 12;

    private PngFile() {}

    /** Checks that the file is whole and within the size limit, and returns which way up it is stored. */
    static Orientation inspect(ByteBuffer file) throws IOException {
        Orientation orientation = Orientation.UPRIGHT;
        int at = SIGNATURE.length();
        while (true) {
            if (file.limit() - at < CHUNK_OVERHEAD) {
                throw ImageFaults.cutShort();
            }
            int length = file.getInt(at);
            String type = StandardCharsets.ISO_8859_1
                    .decode(ImageFile.slice(file, at + 4, 4))
                    .toString();
            if (length < 0 || !type.matches("[A-Za-z]{4}")) {
                throw ImageFaults.damaged("there is no chunk at byte " + at);
            }
            if (length > file.limit() - at - CHUNK_OVERHEAD) {
                throw ImageFaults.cutShort();
            }
            if (CHECKED.contains(type)
                    && checksum(ImageFile.slice(file, at + 4, length + 4)) != file.getInt(at + 8 + length)) {
                throw ImageFaults.damaged("its " + type + " chunk does not match its checksum");
            }
            ByteBuffer data = ImageFile.slice(file, at + 8, length);
            switch (type) {
                case "CgBI" -> throw ImageFaults.unsupported("a PNG that Xcode has rewritten for iOS");
                case "IHDR" -> checkHeader(data);
                case "eXIf" -> orientation = Orientation.fromExif(data);
                case "IEND" -> {
                    return orientation;
                }
                default -> {}
            }
            at += CHUNK_OVERHEAD + length;
        }
    }

    private static void checkHeader(ByteBuffer header) throws IOException {
        if (header.limit() != 13) {
            throw ImageFaults.damaged("its header has the wrong length");
        }
        ImageFaults.checkSize(Integer.toUnsignedLong(header.getInt(0)), Integer.toUnsignedLong(header.getInt(4)));
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
