package dev.copra.platform.internal.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Walks the segments of a JPEG file without decoding it. */
final class JpegFile {
    static final String SIGNATURE = "\u00ff\u00d8\u00ff";

    private static final String EXIF = "Exif\0\0";
    private static final int END_OF_IMAGE = 0xd9;
    private static final int START_OF_SCAN = 0xda;
    private static final int APP1 = 0xe1;

    private JpegFile() {}

    /** Checks that the file is whole and within the size limit, and returns which way up it is stored. */
    static Orientation inspect(ByteBuffer file) throws IOException {
        Orientation orientation = Orientation.UPRIGHT;
        boolean scanned = false;
        file.position(2);
        for (int marker = nextMarker(file); marker != END_OF_IMAGE; marker = nextMarker(file)) {
            ByteBuffer segment = segment(file);
            switch (marker) {
                case 0xc0, 0xc1, 0xc2 -> checkFrame(segment);
                case 0xc3, 0xc5, 0xc6, 0xc7 -> throw ImageFaults.unsupported("a lossless or hierarchical JPEG");
                case 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf -> throw ImageFaults.unsupported("an arithmetic-coded JPEG");
                case START_OF_SCAN -> scanned = true;
                case APP1 -> {
                    if (isExif(segment)) {
                        orientation = Orientation.fromExif(
                                segment.position(EXIF.length()).slice());
                    }
                }
                default -> {}
            }
        }
        if (!scanned) {
            throw ImageFaults.damaged("it holds no picture");
        }
        return orientation;
    }

    private static boolean isExif(ByteBuffer segment) {
        return segment.limit() >= EXIF.length()
                && ImageFile.slice(segment, 0, EXIF.length()).equals(StandardCharsets.US_ASCII.encode(EXIF));
    }

    /** Skips picture data, with its escaped bytes and restart markers, and any padding. */
    private static int nextMarker(ByteBuffer file) throws IOException {
        int previous = 0;
        while (file.hasRemaining()) {
            int next = file.get() & 0xff;
            boolean restart = next >= 0xd0 && next <= 0xd7;
            if (previous == 0xff && next != 0 && next != 0xff && !restart) {
                return next;
            }
            previous = next;
        }
        throw ImageFaults.cutShort();
    }

    private static ByteBuffer segment(ByteBuffer file) throws IOException {
        if (file.remaining() < 2) {
            throw ImageFaults.cutShort();
        }
        int length = file.getChar() - 2;
        if (length < 0) {
            throw ImageFaults.damaged("there is no segment at byte " + file.position());
        }
        if (length > file.remaining()) {
            throw ImageFaults.cutShort();
        }
        ByteBuffer segment = ImageFile.slice(file, file.position(), length);
        file.position(file.position() + length);
        return segment;
    }

    private static void checkFrame(ByteBuffer header) throws IOException {
        if (header.limit() < 6) {
            throw ImageFaults.damaged("its header has the wrong length");
        }
        ImageFaults.checkSize(header.getChar(3), header.getChar(1));
        if (header.get(0) != 8) {
            throw ImageFaults.unsupported("a JPEG with " + (header.get(0) & 0xff) + " bits a channel");
        }
    }
}
