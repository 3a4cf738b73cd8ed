package dev.copra.app.internal.replay;

import dev.copra.annotations.Key;
import dev.copra.platform.internal.KeyStroke;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps what is typed into a password field out of a recording, which is made to be sent to somebody else. */
final class Passwords {
    private final Set<Key> printing = EnumSet.range(Key.A, Key.SPACE);

    /** The keys whose press was left out, so that their release is too. */
    private final Set<Key> hidden = EnumSet.noneOf(Key.class);

    Passwords() {
        printing.addAll(EnumSet.range(Key.APOSTROPHE, Key.GRAVE));
        printing.addAll(EnumSet.range(Key.KEYPAD_0, Key.KEYPAD_ADD));
        printing.addAll(EnumSet.of(Key.KEYPAD_EQUAL, Key.UNKNOWN));
    }

    /** Returns what may be written of a step, or null for nothing. */
    @Nullable
    Step censor(Step step, boolean secret) {
        return switch (step.kind()) {
            case KEY -> hides(step.key(), step.flag(1), secret) ? null : step;
            case STROKE -> secret && prints(step.stroke()) ? null : step;
            case TEXT, CLIPBOARD -> secret ? Step.of(step.kind(), stars(step.text(0))) : step;
            case COMPOSING -> secret ? Step.of(Kind.COMPOSING, stars(step.text(0)), 0) : step;
            default -> step;
        };
    }

    private boolean hides(Key key, boolean down, boolean secret) {
        boolean wasHidden = hidden.remove(key);
        return down ? secret && printing.contains(key) && hidden.add(key) : wasHidden;
    }

    /** A shortcut prints nothing, but Control with Alt is how Windows reports AltGr. */
    private boolean prints(KeyStroke stroke) {
        return printing.contains(stroke.key()) && (stroke.alt() || !(stroke.control() || stroke.command()));
    }

    private static String stars(String text) {
        return text.replaceAll("(?s).", "*");
    }
}
