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

    private record Session(Editor editor, Listener listener) {}

    private final EventRouter router;
    private final InputState state;
    private final Window window;

    /** The modifiers that went down in an editor. They count as held, for Shift-Tab, but nobody hears of them. */
    private final Set<Key> unheard = EnumSet.noneOf(Key.class);

    private @Nullable Session session;

    public TextRouter(EventRouter router, InputState state, Window window) {
        this.router = router;
        this.state = state;
        this.window = window;
    }

    /** Gives an editor the keyboard for as long as a listener of its node can hear; returns false if that cannot now. */
    public boolean start(Editor editor, Listener listener) {
        Session wanted = new Session(editor, listener);
        if (editor.equals(editor()) || !isAlive(wanted)) {
            return editor.equals(editor());
        }
        stop();
        // The last editor's callbacks may have started another, which then keeps the keyboard, or removed this one.
        if (session == null && isAlive(wanted)) {
            session = wanted;
        }
        return editor.equals(editor());
    }

    public void stop() {
        Session over = session;
        if (over != null) {
            session = null;
            window.stopTextInput();
            over.editor.stopped();
        }
    }

    /** Stops an editor that has been paused or hidden. */
    public void check() {
        if (session != null && !isAlive(session)) {
            stop();
        }
    }

    /** Returns the editor that has the keyboard, after a {@link #check}. */
    public @Nullable Editor editor() {
        check();
        return session == null ? null : session.editor;
    }

    public Window window() {
        return window;
    }

    /** Returns whether a press or a release is the editor's, so that no listener may hear of it. */
    public boolean takes(Key key, boolean down) {
        if (!down) {
            return unheard.remove(key) && state.keys.remove(key);
        }
        Editor editor = editor();
        if (editor == null) {
            return false;
        }
        if (editor.isLeftBy(key)) {
            stop();
            return false;
        }
        if (isModifier(key) && state.keys.add(key)) {
            unheard.add(key);
        }
        return true;
    }

    private boolean isAlive(Session of) {
        Seat seat = of.listener.seat;
        return router.isEnabled() && seat != null && seat.isAttentive() && of.editor.canEdit();
    }

    private static boolean isModifier(Key key) {
        return switch (key) {
            case LEFT_SHIFT, RIGHT_SHIFT, LEFT_CONTROL, RIGHT_CONTROL, LEFT_ALT, RIGHT_ALT, LEFT_SUPER, RIGHT_SUPER ->
                true;
            default -> false;
        };
    }
}
