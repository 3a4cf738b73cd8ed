package dev.copra.text.internal;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;

/** A stretch of a line that is shaped at once: one font, one script and one direction. Or a control character. */
final class Run {
    final Font font;
    final int start;
    final boolean control;
    int end;
    UnicodeScript script;
    private final byte level;

    private Run(Font font, int start, int end, UnicodeScript script, byte level, boolean control) {
        this.font = font;
        this.start = start;
        this.end = end;
        this.script = script;
        this.level = level;
        this.control = control;
    }

    /** Returns the bidirectional level of each character of a paragraph, which its first strong letter directs. */
    static byte[] levels(String paragraph) {
        byte[] levels = new byte[paragraph.length()];
        if (Bidi.requiresBidi(paragraph.toCharArray(), 0, levels.length)) {
            Bidi bidi = new Bidi(paragraph, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            for (int i = 0; i < levels.length; i++) {
                levels[i] = (byte) bidi.getLevelAt(i);
            }
        }
        return levels;
    }

    /**
     * Returns the runs of a line from left to right.
     *
     * @param paragraphStart the index in the text of the first of the levels
     */
    static Run[] split(String text, int start, int end, Font font, byte[] levels, int paragraphStart) {
        List<Run> runs = new ArrayList<>();
        for (int at = start; at < end; ) {
            int codePoint = text.codePointAt(at);
            boolean control = Character.isISOControl(codePoint);
            int next = control ? at + 1 : Characters.clusterEnd(text, at, end);
            Run cluster = new Run(
                    font.fontFor(text, at, next),
                    at,
                    next,
                    Characters.script(codePoint),
                    levels[at - paragraphStart],
                    control);
            if (runs.isEmpty() || !runs.get(runs.size() - 1).absorb(cluster)) {
                runs.add(cluster);
            }
            at = next;
        }
        Run[] ordered = runs.toArray(new Run[0]);
        byte[] runLevels = new byte[ordered.length];
        for (int i = 0; i < ordered.length; i++) {
            runLevels[i] = ordered[i].level;
        }
        if (ordered.length > 1) {
            Bidi.reorderVisually(runLevels, 0, ordered, 0, ordered.length);
        }
        return ordered;
    }

    boolean isRightToLeft() {
        return (level & 1) != 0;
    }

    private boolean absorb(Run next) {
        boolean oneScript =
                script == next.script || script == UnicodeScript.COMMON || next.script == UnicodeScript.COMMON;
        if (control || next.control || level != next.level || !font.equals(next.font) || !oneScript) {
            return false;
        }
        end = next.end;
        script = script == UnicodeScript.COMMON ? next.script : script;
        return true;
    }
}
