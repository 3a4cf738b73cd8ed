package dev.copra.event.internal;

import dev.copra.annotations.Key;
import dev.copra.platform.internal.KeyStroke;
import dev.copra.platform.internal.Window;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the keyboard to at most one editor of text, and keeps its keys from everybody else. */
public final class TextRouter {
    /** What the player types into. */
    public interface Editor {
        void typed(String text);

        void composing(String text, int caret);

        void stroke(KeyStroke stroke);

        /** Returns whether a key that is pressed now ends the editing, and is then the game's. */
        boolean isLeftBy(Key key);

        /** Returns whether the editor can go on. Called before every frame and event. */
        boolean canEdit();

        /** Says that the editor has the keyboard no more, for whatever reason. */
        void stopped();
    }

    private final EventRouter router;
    private final InputState state;
    private final Window window;

    /** The modifiers that went down in an editor. They count as held, for Shift-Tab, but nobody hears of them. */
    private final Set<Key> unheard = EnumSet.noneOf(Key.class);

    private @Nullable Editor editor;

    public TextRouter(EventRouter router, InputState state, Window window) {
        this.router = router;
        this.state = state;
        this.window = window;
    }

    /** Gives an editor the keyboard, if it can edit now, and returns whether it has it. */
    public boolean start(Editor wanted) {
        if (!wanted.equals(editor()) && isAlive(wanted)) {
            stop();
            // The last editor's callbacks may have started another, which keeps the keyboard, or removed this one.
            if (editor == null && isAlive(wanted)) {
                editor = wanted;
            }
        }
        return wanted.equals(editor);
    }

    public void stop() {
        Editor over = editor;
        if (over != null) {
            editor = null;
            window.stopTextInput();
            over.stopped();
        }
    }

    /** Stops an editor that has been paused or hidden. */
    public void check() {
        if (editor != null && !isAlive(editor)) {
            stop();
        }
    }

    /** Returns the editor that has the keyboard, after a {@link #check}. */
    public @Nullable Editor editor() {
        check();
        return editor;
    }

    public InputState input() {
        return state;
    }

    public Window window() {
        return window;
    }

    /** Returns whether a press or a release is the editor's, so that no listener may hear of it. */
    public boolean takes(Key key, boolean down) {
        if (!down) {
            return unheard.remove(key) && state.keys.remove(key);
        }
        Editor current = editor();
        if (current == null) {
            return false;
        }
        if (current.isLeftBy(key)) {
            stop();
            return false;
        }
        if (isModifier(key) && state.keys.add(key)) {
            unheard.add(key);
        }
        return true;
    }

    private boolean isAlive(Editor candidate) {
        return router.isEnabled() && candidate.canEdit();
    }

    public static boolean isModifier(Key key) {
        return switch (key) {
            case LEFT_SHIFT, RIGHT_SHIFT, LEFT_CONTROL, RIGHT_CONTROL, LEFT_ALT, RIGHT_ALT, LEFT_SUPER, RIGHT_SUPER ->
                true;
            default -> false;
        };
    }
}
