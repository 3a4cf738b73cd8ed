package dev.copra.asset;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;

/** An asset is missing, damaged or past a limit. The message names the file, where it was sought and the cause. */
@Scriptable(value = "cc", properties = false)
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates one with its whole message. */
    @Hidden
    public AssetException(String message) {
        super(message);
    }

    /** Creates one with its whole message and the failure behind it. */
    @Hidden
    public AssetException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns which file failed, where it was sought, and why. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
