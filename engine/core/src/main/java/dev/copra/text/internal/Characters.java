package dev.copra.text.internal;

import java.lang.Character.UnicodeScript;

/** What layout needs to know about code points. */
final class Characters {
    /** A mark past this many on one character starts a new cluster, which keeps the work on each small. */
    private static final int LONGEST_CLUSTER = 32;

    private Characters() {}

    /** Controls, joiners and variation selectors, which come along with pasted text, would show as missing glyphs. */
    static boolean isInvisible(int codePoint) {
        return Character.isISOControl(codePoint)
                || Character.getType(codePoint) == Character.FORMAT
                || (codePoint >= 0xfe00 && codePoint <= 0xfe0f)
                || (codePoint >= 0xe0100 && codePoint <= 0xe01ef);
    }

    /** Returns whether a code point belongs to the character before it, as an accent or a skin tone does. */
    static boolean isAttached(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT
                || (codePoint >= 0x1f3fb && codePoint <= 0x1f3ff)
                || (codePoint >= 0x1160 && codePoint <= 0x11ff);
    }

    /** Returns where the character at an index ends, with all that is attached to it. */
    static int clusterEnd(String text, int start, int limit) {
        int end = start + Character.charCount(text.codePointAt(start));
        while (end < limit && end - start < LONGEST_CLUSTER && isAttached(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    /** Returns a code point's script, which is {@code COMMON} for those that any script may use. */
    static UnicodeScript script(int codePoint) {
        UnicodeScript script = UnicodeScript.of(codePoint);
        return script == UnicodeScript.INHERITED || script == UnicodeScript.UNKNOWN ? UnicodeScript.COMMON : script;
    }

    /** Returns whether a script's letters join, so that space between them would break its words. */
    static boolean joins(UnicodeScript script) {
        return script == UnicodeScript.ARABIC
                || script == UnicodeScript.SYRIAC
                || script == UnicodeScript.NKO
                || script == UnicodeScript.MONGOLIAN;
    }

    static boolean endsLine(char character) {
        return character == '\n' || character == '\r' || character == '\u2028' || character == '\u2029';
    }
}
