package dev.copra.android.internal.input;

import android.content.Context;
import android.text.Editable;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.View;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputConnectionWrapper;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import dev.copra.annotations.Key;
import dev.copra.platform.internal.InputSink;
import dev.copra.platform.internal.KeyStroke;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The unseen field that a keyboard types into, at the game's caret. The game holds the real text. This one holds only
 * what was typed since the caret last jumped, which is enough for a keyboard to suggest and correct.
 */
public final class TextInputView extends EditText {
    private static final KeyStroke ENTER = new KeyStroke(Key.ENTER, false, false, false, false, false);

    private final InputQueue queue;
    private final Supplier<@Nullable TextRequest> wanted;
    private final View surface;
    private final InputMethodManager keyboards;
    private @Nullable TextRequest shown;
    private TypedText reported = TypedText.NOTHING;

    /** Creates one that asks {@code wanted} on the game's thread, and gives the focus back to {@code surface}. */
    public TextInputView(Context context, InputQueue queue, Supplier<@Nullable TextRequest> wanted, View surface) {
        super(context);
        this.queue = queue;
        this.wanted = wanted;
        this.surface = surface;
        keyboards = context.getSystemService(InputMethodManager.class);
        setAlpha(0);
        setPadding(0, 0, 0, 0);
        setCursorVisible(false);
        setImportantForAutofill(IMPORTANT_FOR_AUTOFILL_NO);
        setVisibility(INVISIBLE);
    }

    /** Shows, moves or hides the keyboard. */
    public void follow(@Nullable TextRequest request) {
        TextRequest before = shown;
        if (request == null) {
            if (before != null) {
                // What a pause leaves unfinished is kept.
                finishComposing();
                shown = null;
                keyboards.hideSoftInputFromWindow(getWindowToken(), 0);
                surface.requestFocus();
                setVisibility(INVISIBLE);
            }
            return;
        }
        shown = request;
        if (before == null || before.run() != request.run() || before.secret() != request.secret()) {
            int variation = request.secret() ? InputType.TYPE_TEXT_VARIATION_PASSWORD : 0;
            setInputType(InputType.TYPE_CLASS_TEXT | variation);
            setImeOptions(EditorInfo.IME_ACTION_DONE | EditorInfo.IME_FLAG_NO_FULLSCREEN);
            setVisibility(VISIBLE);
            requestFocus();
            startOver();
        }
        // The window pans until this view shows, so it stands just under the caret.
        setX(request.caretX());
        setY(Math.min(request.caretY() + request.caretHeight(), surface.getHeight() - 1));
        keyboards.showSoftInput(this, 0);
    }

    /** Forgets what was typed, since a touch or a key may put the caret anywhere. */
    public void caretMayMove() {
        if (shown != null && length() > 0 && reported.composing().isEmpty()) {
            startOver();
        }
    }

    @Override
    public @Nullable InputConnection onCreateInputConnection(EditorInfo info) {
        InputConnection connection = super.onCreateInputConnection(info);
        return connection == null ? null : new Connection(connection);
    }

    @Override
    public void onEndBatchEdit() {
        report();
    }

    @Override
    public void onEditorAction(int action) {
        finishComposing();
        post(input -> input.keyStroke(ENTER));
    }

    /** Ends the editing when Back closes the keyboard. */
    @Override
    public boolean onKeyPreIme(int keyCode, KeyEvent event) {
        if (keyCode != KeyEvent.KEYCODE_BACK) {
            return false;
        }
        if (event.getAction() == KeyEvent.ACTION_UP) {
            post(InputSink::backPressed);
        }
        return true;
    }

    /** Leaves keys to the Activity. */
    @Override
    public boolean onKeyDown(int keyCode, KeyEvent event) {
        if (!KeyEvent.isModifierKey(keyCode)) {
            finishComposing();
        }
        return false;
    }

    @Override
    public boolean onKeyUp(int keyCode, KeyEvent event) {
        return false;
    }

    private void startOver() {
        reported = TypedText.NOTHING;
        // This restarts the keyboard too.
        setText("");
    }

    private void finishComposing() {
        BaseInputConnection.removeComposingSpans(getText());
        report();
    }

    private void report() {
        Editable text = getText();
        int composedFrom = BaseInputConnection.getComposingSpanStart(text);
        int edge = composedFrom < 0 ? text.length() : composedFrom;
        TypedText before = reported;
        TypedText now = new TypedText(
                text.subSequence(0, edge).toString(),
                text.subSequence(edge, text.length()).toString(),
                Math.max(0, getSelectionEnd() - edge));
        if (shown != null && !now.equals(before)) {
            reported = now;
            post(input -> now.replace(before, input));
        }
    }

    private void post(Consumer<InputSink> edit) {
        TextRequest meant = shown;
        queue.post(input -> {
            TextRequest current = wanted.get();
            if (meant != null && current != null && current.run() == meant.run()) {
                edit.accept(input);
            }
        });
    }

    /** Passes on the deletions that reach past the start of what is known here. */
    private final class Connection extends InputConnectionWrapper {
        Connection(InputConnection field) {
            super(field, false);
        }

        @Override
        public boolean deleteSurroundingText(int before, int after) {
            int beyond = before - getSelectionStart();
            return super.deleteSurroundingText(before, after) && eraseBeyond(beyond);
        }

        @Override
        public boolean deleteSurroundingTextInCodePoints(int before, int after) {
            int beyond = before - Character.codePointCount(getText(), 0, Math.max(0, getSelectionStart()));
            return super.deleteSurroundingTextInCodePoints(before, after) && eraseBeyond(beyond);
        }

        private boolean eraseBeyond(int characters) {
            if (characters > 0) {
                report();
                // A keyboard asks for a huge number to clear a field.
                post(input -> TypedText.erase(input, Math.min(characters, Short.MAX_VALUE)));
            }
            return true;
        }
    }
}
