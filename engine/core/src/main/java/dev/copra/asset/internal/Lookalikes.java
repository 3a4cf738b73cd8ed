package dev.copra.asset.internal;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Finds the name that was probably meant. */
public final class Lookalikes {
    private static final int MOST_SLIPS = 3;

    private Lookalikes() {}

    /** Returns a sentence with a space before it, or "" if no name is close. */
    public static String hint(String wanted, Collection<String> names) {
        String folded = fold(wanted);
        String stem = stem(folded);
        int allowed = Math.min(MOST_SLIPS, (stem.length() + 2) / 4);
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String name : new TreeSet<>(names)) {
            // Folders and extensions only settle ties: people forget them, and packers have settings that drop them.
            String other = fold(name);
            int inStem = slips(stem, stem(other), allowed);
            int inAll = slips(folded, other, MOST_SLIPS * 2);
            int distance = inStem + inAll;
            if ((inStem <= allowed || (inAll <= 1 && folded.length() > 2)) && distance < least) {
                nearest = name;
                least = distance;
            }
        }
        if (nearest == null) {
            return "";
        }
        String why = nearest.equalsIgnoreCase(wanted) ? " Letter case counts, on every system." : "";
        return " Did you mean \"" + nearest + "\"?" + why;
    }

    /** Returns a name as the set spells it, if it has it. On macOS a packer writes accents as characters of their own. */
    public static String spelling(String wanted, Set<String> names) {
        if (names.contains(wanted)) {
            return wanted;
        }
        String apart = Normalizer.normalize(wanted, Normalizer.Form.NFD);
        return names.contains(apart) ? apart : Normalizer.normalize(wanted, Normalizer.Form.NFC);
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static String stem(String name) {
        return Names.withoutExtension(Names.lastPart(name));
    }

    /** Counts the letters that are added, lost, changed or swapped with a neighbour, up to one more than {@code most}. */
    private static int slips(String a, String b, int most) {
        if (Math.abs(a.length() - b.length()) > most) {
            return most + 1;
        }
        int[][] rows = new int[3][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            int[] row = rows[i % 3];
            int[] above = rows[(i + 2) % 3];
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    row[j] = i + j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                row[j] = Math.min(above[j - 1] + change, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], rows[(i + 1) % 3][j - 2] + 1);
                }
            }
        }
        return Math.min(rows[a.length() % 3][b.length()], most + 1);
    }
}
