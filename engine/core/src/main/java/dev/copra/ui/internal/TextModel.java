package dev.copra.ui.internal;

import java.util.regex.Pattern;

/**
 * One line of text, its selection, and what an input method is composing at the caret. Indexes count chars, and always
 * lie between two {@linkplain TextClusters clusters}.
 */
public final class TextModel {
    /** The most chars in a text. Every edit lays the whole line out again. */
    public static final int LIMIT = 4096;

    /** Where the caret can go in one step. */
    public enum Step {
        BACK,
        FORWARD,
        WORD_BACK,
        WORD_FORWARD,
        START,
        END
    }

    private static final String MASK = "•";
    private static final Pattern BREAK = Pattern.compile("\\R|\\t");

    private TextClusters clusters = new TextClusters("");
    private int anchor;
    private int caret;
    private int maxLength;
    private boolean secret;
    private String composed = "";
    private int composedCaret;

    public String text() {
        return clusters.text;
    }

    /** Replaces the text as if it had been pasted, and puts the caret at its end. */
    public void setText(String text) {
        selectAll();
        composed = "";
        replaceSelection(oneLine(text));
    }

    public int caret() {
        return caret;
    }

    public int selectionStart() {
        return Math.min(anchor, caret);
    }

    public int selectionEnd() {
        return Math.max(anchor, caret);
    }

    public String selection() {
        return text().substring(selectionStart(), selectionEnd());
    }

    public int maxLength() {
        return maxLength;
    }

    /** Allows so many clusters, or with 0 any number, and cuts off what is too much. */
    public void setMaxLength(int maxLength) {
        this.maxLength = maxLength;
        if (maxLength > 0 && clusters.count() > maxLength) {
            clusters = new TextClusters(text().substring(0, clusters.edge(maxLength)));
            select(anchor, caret);
        }
    }

    public boolean isSecret() {
        return secret;
    }

    /** Masks the text, and makes all of it one word, so that the caret does not tell where its spaces are. */
    public void setSecret(boolean secret) {
        this.secret = secret;
    }

    public void select(int anchor, int caret) {
        this.anchor = clusters.floor(anchor);
        this.caret = clusters.floor(caret);
    }

    public void selectAll() {
        select(0, text().length());
    }

    public void selectWordAt(int index) {
        if (secret || text().isEmpty()) {
            selectAll();
        } else {
            int cluster = Math.min(clusters.at(index), clusters.count() - 1);
            select(clusters.startOfRun(cluster), clusters.endOfRun(cluster));
        }
    }

    public void moveTo(int index, boolean selecting) {
        select(selecting ? anchor : index, index);
    }

    public void move(Step step, boolean selecting) {
        if (!selecting && anchor != caret && (step == Step.BACK || step == Step.FORWARD)) {
            moveTo(step == Step.BACK ? selectionStart() : selectionEnd(), false);
        } else {
            moveTo(target(step), selecting);
        }
    }

    /** Deletes the selection or, if there is none, as far as a step goes. */
    public void delete(Step step) {
        if (anchor == caret) {
            caret = target(step);
        }
        replaceSelection("");
    }

    /** Puts as much of a text as fits in place of the selection and of what was being composed. */
    public void insert(String text) {
        composed = "";
        String line = oneLine(text);
        if (!line.isEmpty()) {
            replaceSelection(line);
        }
    }

    public boolean isComposing() {
        return !composed.isEmpty();
    }

    /** Shows unfinished text in place of the selection. It is no part of the text, and has no maximum length. */
    public void compose(String text, int caretInText) {
        composed = oneLine(text);
        composedCaret = new TextClusters(composed).floor(caretInText);
        if (isComposing()) {
            replaceSelection("");
        }
    }

    /** Takes what is being composed as it stands. */
    public void finishComposing() {
        insert(composed);
    }

    /** Returns what the player sees: the text with what is being composed, masked if it is secret. */
    public String shown() {
        return show(text().substring(0, caret)) + show(composed) + show(text().substring(caret));
    }

    /** Returns where in {@link #shown} an index lies. That of the caret comes before what is being composed. */
    public int toShown(int index) {
        return (secret ? clusters.at(index) : index) + (index > caret ? shownComposedLength() : 0);
    }

    /** Undoes {@link #toShown}, while nothing is being composed. */
    public int fromShown(int index) {
        return secret ? clusters.edge(index) : clusters.floor(index);
    }

    public int shownCaret() {
        return toShown(caret)
                + (isComposing() ? show(composed.substring(0, composedCaret)).length() : 0);
    }

    public int shownComposedLength() {
        return show(composed).length();
    }

    private String show(String part) {
        return secret ? MASK.repeat(new TextClusters(part).count()) : part;
    }

    private int target(Step step) {
        return switch (step) {
            case BACK -> clusters.before(caret);
            case FORWARD -> clusters.after(caret);
            case WORD_BACK -> secret ? 0 : clusters.wordBefore(caret);
            case WORD_FORWARD -> secret ? text().length() : clusters.wordAfter(caret);
            case START -> 0;
            case END -> text().length();
        };
    }

    private void replaceSelection(String line) {
        String before = text().substring(0, selectionStart());
        String after = text().substring(selectionEnd());
        TextClusters offered = new TextClusters(line);
        int taken = offered.at(Math.min(line.length(), LIMIT - before.length() - after.length()));
        // Counted in place, because an accent joins the letter before it and so needs no room.
        while (true) {
            clusters = new TextClusters(before + line.substring(0, offered.edge(taken)) + after);
            int excess = maxLength == 0 ? 0 : clusters.count() - maxLength;
            if (excess <= 0 || taken <= 0) {
                break;
            }
            taken -= excess;
        }
        int end = text().length() - after.length();
        moveTo(end > before.length() ? clusters.ceiling(end) : end, false);
    }

    /** Turns tabs and inner line breaks into spaces, and drops what is no text. It reads no more than could fit. */
    private static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        String read = text.substring(0, Math.min(text.length(), 2 * LIMIT));
        int start = 0;
        int end = read.length();
        while (start < end && isLineBreak(read.charAt(start))) {
            start++;
        }
        while (start < end && isLineBreak(read.charAt(end - 1))) {
            end--;
        }
        BREAK.matcher(read.substring(start, end))
                .replaceAll(" ")
                .codePoints()
                .filter(c -> !Character.isISOControl(c) && Character.getType(c) != Character.SURROGATE && c != 0xFEFF)
                .forEach(line::appendCodePoint);
        return line.toString();
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
