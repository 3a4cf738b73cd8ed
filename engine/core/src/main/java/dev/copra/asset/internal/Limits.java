package dev.copra.asset.internal;

/** What a data file may hold. Each is far above what tools write. */
public final class Limits {
    /** The size in bytes of an XML, JSON or plist file. */
    public static final int DOCUMENT_SIZE = 128 * 1024 * 1024;

    /** How deep elements, lists and dictionaries nest. */
    public static final int DEPTH = 200;

    /** The elements or values in one file. A JSON list of whole numbers that are not negative counts as one. */
    public static final int VALUES = 4_000_000;

    /** The size in bytes that compressed data may grow to. */
    public static final int DECOMPRESSED_SIZE = 128 * 1024 * 1024;

    static final String TOO_DEEP = "it nests deeper than the limit of " + DEPTH + " levels";
    static final String TOO_MANY = "it has more values than the limit of " + VALUES;

    private Limits() {}

    static void checkDocument(String file, byte[] bytes) {
        if (bytes.length == 0) {
            throw Place.of(file).error("the file is empty");
        }
        if (bytes.length > DOCUMENT_SIZE) {
            throw Place.of(file).error("it has " + bytes.length + " bytes, and the limit is " + DOCUMENT_SIZE);
        }
    }
}
