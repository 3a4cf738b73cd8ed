package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.content.ClipboardManager;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import dev.copra.tests.android.device.Phone;
import dev.copra.tests.android.device.PhoneRunner;
import dev.copra.ui.TextField;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;

@RunWith(PhoneRunner.class)
public class TextInputTest {
    @Rule
    public final Phone phone = new Phone();

    private final List<String> submitted = new CopyOnWriteArrayList<>();
    private final EditorInfo info = new EditorInfo();
    private TextField field;
    private InputConnection keyboard;

    @Before
    public void tapAField() {
        phone.launch(Probe::fresh);
        field = phone.ask(() -> {
            TextField made = new TextField("Name", 200);
            made.setString("Zoë");
            made.setPosition(120, 80);
            made.setOnSubmit(submitted::add);
            Probe.scene().addChild(made);
            return made;
        });
        phone.step(1);
        assertThat(isKeyboardShown()).isFalse();
        Fingers.tap(phone, 400, 160);
        connect();
    }

    @Test
    public void aTapBringsTheKeyboardToTheCaretAndDoneSubmits() {
        assertThat(isKeyboardShown()).isTrue();
        assertThat(phone.child(EditText.class).getY()).isBetween(160f, 200f);

        keyboard.commitText(" 游戏😀", 1);
        keyboard.setComposingText("s", 1);
        keyboard.performEditorAction(info.imeOptions & EditorInfo.IME_MASK_ACTION);
        phone.settle();

        assertThat(submitted).containsExactly("Zoë 游戏😀s");
        assertThat(isKeyboardShown()).isFalse();
        assertThat(phone.view().isFocused()).isTrue();
    }

    @Test
    public void composedTextCountsOnlyOnceItIsFinished() {
        keyboard.setComposingText("n", 1);
        keyboard.setComposingText("ni", 1);
        assertThat(text()).isEqualTo("Zoë");
        keyboard.commitText("你", 1);
        keyboard.setComposingText("hao", 1);
        assertThat(text()).isEqualTo("Zoë你");
        keyboard.finishComposingText();
        assertThat(text()).isEqualTo("Zoë你hao");
    }

    @Test
    public void aKeyboardMayCorrectAndReopenWhatItTyped() {
        keyboard.commitText(" 😀teh ", 1);
        keyboard.beginBatchEdit();
        keyboard.deleteSurroundingText(6, 0);
        keyboard.commitText("the ", 1);
        keyboard.endBatchEdit();
        assertThat(text()).isEqualTo("Zoë the ");

        keyboard.deleteSurroundingText(1, 0);
        keyboard.setComposingRegion(1, 4);
        keyboard.commitText("there", 1);
        assertThat(text()).isEqualTo("Zoë there");
    }

    @Test
    public void backspaceReachesTheTextThatWasThereBefore() {
        keyboard.commitText("y", 1);
        keyboard.deleteSurroundingText(2, 0);
        assertThat(text()).isEqualTo("Zo");
        phone.hit(KeyEvent.KEYCODE_DEL);
        assertThat(text()).isEqualTo("Z");
    }

    @Test
    public void realKeysTypeAndMoveTheCaretAmidTheKeyboardsText() {
        keyboard.commitText("ab", 1);
        phone.hit(KeyEvent.KEYCODE_DPAD_LEFT);
        phone.hit(KeyEvent.KEYCODE_X);
        connect();
        keyboard.commitText("!", 1);
        phone.hit(KeyEvent.KEYCODE_ENTER);

        assertThat(submitted).containsExactly("Zoëax!b");
    }

    @Test
    public void theClipboardIsAndroids() {
        for (int key : new int[] {KeyEvent.KEYCODE_A, KeyEvent.KEYCODE_C, KeyEvent.KEYCODE_V, KeyEvent.KEYCODE_V}) {
            phone.activity().dispatchKeyEvent(new KeyEvent(0, 0, KeyEvent.ACTION_DOWN, key, 0, KeyEvent.META_CTRL_ON));
        }

        assertThat(text()).isEqualTo("ZoëZoë");
        ClipboardManager clipboard = phone.activity().getSystemService(ClipboardManager.class);
        assertThat(clipboard.getPrimaryClip().getItemAt(0).getText().toString()).isEqualTo("Zoë");
    }

    @Test
    public void aPasswordIsMarkedAsOne() {
        assertThat(info.inputType & InputType.TYPE_MASK_VARIATION).isZero();
        phone.tell(() -> field.setPasswordEnabled(true));
        phone.step(1);
        connect();

        assertThat(info.inputType & InputType.TYPE_MASK_VARIATION).isEqualTo(InputType.TYPE_TEXT_VARIATION_PASSWORD);
    }

    @Test
    public void backEndsTheEditingAndNotTheGame() {
        phone.hit(KeyEvent.KEYCODE_BACK);

        assertThat(phone.ask(field::isEditing)).isFalse();
        assertThat(isKeyboardShown()).isFalse();
        assertThat(shadowOf(phone.activity()).isTaskMovedToBack()).isFalse();
    }

    @Test
    public void editingOutlastsTheActivityWithWhatWasBeingComposed() {
        keyboard.setComposingText("lle", 1);
        phone.recreate();
        connect();
        keyboard.commitText("!", 1);

        assertThat(text()).isEqualTo("Zoëlle!");
        assertThat(isKeyboardShown()).isTrue();
    }

    private void connect() {
        keyboard = phone.child(EditText.class).onCreateInputConnection(info);
    }

    private String text() {
        phone.settle();
        return phone.ask(field::getString);
    }

    private boolean isKeyboardShown() {
        return shadowOf(phone.activity().getSystemService(InputMethodManager.class))
                .isSoftInputVisible();
    }
}
