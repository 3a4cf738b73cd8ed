package dev.copra.asset.internal;

import dev.copra.asset.AssetException;

/** A spot in a file that something can be wrong with. */
@FunctionalInterface
public interface Place {
    /**
     * Returns the exception to throw, whose message names the file, the spot and the cause.
     *
     * @param cause a clause such as "the width is 0", with no full stop at its end
     */
    AssetException error(String cause);

    /** Does the same, and keeps the failure behind it. */
    default AssetException error(String cause, Throwable failure) {
        return new AssetException(String.valueOf(error(cause).getMessage()), failure);
    }

    /** Returns a file as a whole. */
    static Place of(String file) {
        return of(file, "");
    }

    /** Returns a spot such as "line 3" or "byte 12" in a file. */
    static Place of(String file, String spot) {
        return cause -> new AssetException("Cannot read \"" + file + "\"" + (spot.isEmpty() ? "" : " at " + spot) + ": "
                + cause + (cause.endsWith(".") ? "" : "."));
    }

    /** Returns a line and a column, both counted from 1. */
    static Place of(String file, int line, int column) {
        return of(file, line < 1 ? "" : "line " + line + ", column " + column);
    }

    /** Puts a file's text in quotes for a message, cut short if it is long. */
    static String quote(String text) {
        return "\"" + (text.length() > 80 ? text.substring(0, 80) + "..." : text) + "\"";
    }
}
