package dev.copra.android.internal.input;

import dev.copra.annotations.Key;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a keyboard has put before the game's caret: text that is finished, and then text that it is still composing. */
record TypedText(String finished, String composing, int caret) {
    static final TypedText NOTHING = new TypedText("", "", 0);

    private static final KeyStroke BACKSPACE = new KeyStroke(Key.BACKSPACE, false, false, false, false, false);

    /** What one Backspace removes from a text field. */
    private static final Pattern CLUSTER = Pattern.compile("\\X");

    /** Presses Backspace so many times, which is how a keyboard reaches text that was there before it came. */
    static void erase(InputSink input, int clusters) {
        for (int i = 0; i < clusters; i++) {
            input.keyStroke(BACKSPACE);
        }
    }

    /** Makes the edits that lead from an earlier state to this, as when a keyboard corrects the last word. */
    void replace(TypedText before, InputSink input) {
        int kept = 0;
        int erased = 0;
        for (Matcher cluster = CLUSTER.matcher(before.finished); cluster.find(); ) {
            if (erased == 0 && finished.startsWith(cluster.group(), kept)) {
                kept = cluster.end();
            } else {
                erased++;
            }
        }
        if (erased > 0) {
            input.textComposing("", 0);
            erase(input, erased);
        }
        if (kept < finished.length()) {
            input.textTyped(finished.substring(kept));
        }
        if (!composing.isEmpty() || !before.composing.isEmpty()) {
            input.textComposing(composing, caret);
        }
    }
}
