package dev.copra.ui.internal;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text cut into what a reader takes for single characters: a letter with its accents, a flag, a joined emoji. */
final class TextClusters {
    /** Java 17's BreakIterator would cut joined emoji apart. */
    private static final Pattern CLUSTER = Pattern.compile("\\X");

    final String text;

    /** Where each cluster starts, and then the text's length. */
    private final int[] edges;

    TextClusters(String text) {
        this.text = text;
        int[] found = new int[text.length() + 1];
        int count = 1;
        for (Matcher matcher = CLUSTER.matcher(text); matcher.find(); ) {
            found[count++] = matcher.end();
        }
        edges = Arrays.copyOf(found, count);
    }

    int count() {
        return edges.length - 1;
    }

    /** Returns the index at which a cluster starts. Numbers past either end give that end. */
    int edge(int cluster) {
        return edges[Math.max(0, Math.min(cluster, count()))];
    }

    /** Returns the number of the cluster that holds an index, or the count for the end of the text. */
    int at(int index) {
        int found = Arrays.binarySearch(edges, index);
        return found >= 0 ? found : -found - 2;
    }

    int floor(int index) {
        return edge(at(index));
    }

    int ceiling(int index) {
        return floor(index) == index ? index : after(index);
    }

    int before(int index) {
        return edge(at(index) - 1);
    }

    int after(int index) {
        return edge(at(index) + 1);
    }

    /** Returns the start of the word before an index. */
    int wordBefore(int index) {
        return edge(runStart(runStart(at(index), false), true));
    }

    /** Returns the end of the word after an index. */
    int wordAfter(int index) {
        return edge(runEnd(runEnd(at(index), false), true));
    }

    /** Returns the start of the word, or of the gap between words, that holds a cluster. */
    int startOfRun(int cluster) {
        return edge(runStart(cluster, isWord(cluster)));
    }

    int endOfRun(int cluster) {
        return edge(runEnd(cluster, isWord(cluster)));
    }

    private int runStart(int from, boolean word) {
        int cluster = from;
        while (cluster > 0 && isWord(cluster - 1) == word) {
            cluster--;
        }
        return cluster;
    }

    private int runEnd(int from, boolean word) {
        int cluster = from;
        while (cluster < count() && isWord(cluster) == word) {
            cluster++;
        }
        return cluster;
    }

    private boolean isWord(int cluster) {
        int first = text.codePointAt(edges[cluster]);
        boolean apostrophe = first == '\'' || first == '’';
        return apostrophe
                ? cluster > 0 && cluster < count() - 1 && isLetter(cluster - 1) && isLetter(cluster + 1)
                : isLetter(cluster);
    }

    private boolean isLetter(int cluster) {
        int first = text.codePointAt(edges[cluster]);
        return Character.isLetterOrDigit(first) || first == '_';
    }
}
