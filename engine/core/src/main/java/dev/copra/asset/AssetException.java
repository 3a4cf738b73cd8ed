package dev.copra.asset;

/** An asset is missing, damaged or past a limit. The message names the file, where it was sought and the cause. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates one with its whole message. */
    public AssetException(String message) {
        super(message);
    }

    /** Creates one with its whole message and the failure behind it. */
    public AssetException(String message, Throwable cause) {
        super(message, cause);
    }
}
