package dev.copra.ui.internal;

import dev.copra.platform.internal.KeyStroke;
import dev.copra.platform.internal.Window;
import dev.copra.ui.internal.TextModel.Step;

/** What the editing keys do. The habits of Windows, Linux and macOS do not clash, so all work everywhere. */
public final class TextKeys {
    private TextKeys() {}

    /** Applies a key to a text. One that edits nothing is ignored. */
    public static void apply(KeyStroke stroke, TextModel model, Window window) {
        // Control with Alt is how some systems report AltGr, which types letters.
        boolean shortcut = (stroke.control() || stroke.command()) && !stroke.alt();
        switch (stroke.key()) {
            case LEFT -> model.move(back(stroke), stroke.shift());
            case RIGHT -> model.move(forward(stroke), stroke.shift());
            case HOME, UP -> model.move(Step.START, stroke.shift());
            case END, DOWN -> model.move(Step.END, stroke.shift());
            case BACKSPACE -> model.delete(back(stroke));
            case DELETE -> {
                if (stroke.shift() && !model.selection().isEmpty()) {
                    cut(model, window);
                } else {
                    model.delete(forward(stroke));
                }
            }
            case INSERT -> {
                if (shortcut) {
                    copy(model, window);
                } else if (stroke.shift()) {
                    model.insert(window.clipboard());
                }
            }
            default -> {
                if (shortcut) {
                    applyShortcut(stroke, model, window);
                }
            }
        }
    }

    private static void applyShortcut(KeyStroke stroke, TextModel model, Window window) {
        switch (stroke.key()) {
            case A -> model.selectAll();
            case C -> copy(model, window);
            case X -> cut(model, window);
            case V -> model.insert(window.clipboard());
            default -> {}
        }
    }

    private static Step back(KeyStroke stroke) {
        return stroke.command() ? Step.START : stroke.control() || stroke.alt() ? Step.WORD_BACK : Step.BACK;
    }

    private static Step forward(KeyStroke stroke) {
        return stroke.command() ? Step.END : stroke.control() || stroke.alt() ? Step.WORD_FORWARD : Step.FORWARD;
    }

    private static void cut(TextModel model, Window window) {
        if (copy(model, window)) {
            model.delete(Step.BACK);
        }
    }

    private static boolean copy(TextModel model, Window window) {
        boolean allowed = !model.isSecret() && !model.selection().isEmpty();
        if (allowed) {
            window.setClipboard(model.selection());
        }
        return allowed;
    }
}
