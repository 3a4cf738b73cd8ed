package dev.copra.ui;

import dev.copra.annotations.Key;
import dev.copra.event.Touch;
import dev.copra.event.internal.TextRouter;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.KeyStroke;
import dev.copra.render.GLView;
import dev.copra.ui.internal.TextKeys;
import dev.copra.ui.internal.TextModel;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A text field's hold on the keyboard: when it starts and ends, and what keys and touches do meanwhile. */
final class TextFieldEditor implements TextRouter.Editor {
    private static final float BLINK_SECONDS = 0.53f;
    private static final float MULTI_TAP_SECONDS = 0.4f;
    private static final float MULTI_TAP_POINTS = 12;

    @Nullable
    Consumer<String> onChange;

    @Nullable
    Consumer<String> onSubmit;

    @Nullable
    Consumer<String> onEnd;

    private final TextField field;
    private final TextModel model;
    private final TextFieldLine line;
    private final TextRouter router;
    private boolean active;
    private boolean waiting;

    /** Whether the player is moving the focus by keys or gamepad. If not, the focus goes when the editing ends. */
    private boolean navigating;

    private float blinkTime;
    private float sinceTap = MULTI_TAP_SECONDS;
    private Vec2 lastTap = Vec2.ZERO;
    private int taps;

    TextFieldEditor(TextField field, TextModel model, TextFieldLine line) {
        this.field = field;
        this.model = model;
        this.line = line;
        router = field.getService(TextRouter.class);
    }

    boolean isActive() {
        return active;
    }

    boolean isEditing() {
        return active && equals(router.editor());
    }

    /** Starts now or, if the field cannot hear yet, in its first frame after it can. */
    void start(boolean navigating) {
        if (!active) {
            this.navigating = navigating;
            waiting = true;
            tryToStart();
        }
    }

    void stop() {
        waiting = false;
        if (active) {
            router.stop();
        }
    }

    void submit() {
        stop();
        report(onSubmit);
    }

    void focusChanged(boolean focused) {
        if (!focused) {
            stop();
        } else if (router.input().keys.contains(Key.TAB)) {
            model.selectAll();
            start(true);
        }
    }

    void update(float dt) {
        sinceTap += dt;
        if (waiting) {
            tryToStart();
        } else if (active) {
            blinkTime = (blinkTime + dt) % (2 * BLINK_SECONDS);
            line.blink(blinkTime < BLINK_SECONDS);
        }
    }

    void touch(Touch touch) {
        if (touch.getPhase() == Touch.Phase.BEGAN) {
            press(touch.getLocation());
        } else if (touch.getPhase() == Touch.Phase.MOVED && active && taps == 1 && !model.isComposing()) {
            edit(() -> model.moveTo(line.indexAt(touch.getLocation()), true));
        }
    }

    /** Has the input method forget what it was composing, which the model no longer is. */
    void interruptInputMethod() {
        if (active) {
            router.window().stopTextInput();
        }
    }

    /** Shows the model, and tells the host where the caret now is. */
    void show() {
        line.show(field.textArea(), active);
        blinkTime = 0;
        if (active) {
            GLView view = field.getService(GLView.class);
            Rect design = view.getViewPortRect();
            Rect caret = line.caretInWorld();
            float top = design.y() + (caret.y() + caret.height()) * view.getScaleY();
            router.window()
                    .startTextInput(
                            design.x() + caret.x() * view.getScaleX(),
                            view.getFrameSize().height() - top,
                            caret.height() * view.getScaleY(),
                            model.isSecret());
        }
    }

    @Override
    public void typed(String text) {
        edit(() -> model.insert(text));
    }

    @Override
    public void composing(String text, int caret) {
        edit(() -> model.compose(text, caret));
    }

    @Override
    public void stroke(KeyStroke stroke) {
        if (model.isComposing()) {
            return;
        }
        switch (stroke.key()) {
            case ENTER, KEYPAD_ENTER -> {
                if (!stroke.repeat()) {
                    submit();
                }
            }
            case ESCAPE, BACK -> {
                if (!stroke.repeat()) {
                    stop();
                }
            }
            default -> edit(() -> TextKeys.apply(stroke, model, router.window()));
        }
    }

    @Override
    public boolean isLeftBy(Key key) {
        boolean leaving = key == Key.TAB && !router.input().isSwitchingWindows() && !model.isComposing();
        navigating |= leaving;
        return leaving;
    }

    @Override
    public boolean canEdit() {
        return field.equals(field.ui.getFocusedWidget());
    }

    @Override
    public void stopped() {
        active = false;
        field.requestLayout();
        if (!navigating) {
            field.clearFocus();
        }
        edit(model::finishComposing);
        report(onEnd);
    }

    private void tryToStart() {
        if (router.start(this)) {
            waiting = false;
            active = true;
            field.requestLayout();
            show();
        }
    }

    private void press(Vec2 at) {
        taps = sinceTap < MULTI_TAP_SECONDS && at.distance(lastTap) < MULTI_TAP_POINTS ? taps % 3 + 1 : 1;
        sinceTap = 0;
        lastTap = at;
        if (model.isComposing()) {
            interruptInputMethod();
            edit(model::finishComposing);
        }
        int index = line.indexAt(at);
        switch (taps) {
            case 1 -> model.moveTo(index, active && router.input().isShiftDown());
            case 2 -> model.selectWordAt(index);
            default -> model.selectAll();
        }
        if (field.isFocused()) {
            start(false);
        }
        show();
    }

    private void edit(Runnable change) {
        String before = model.text();
        change.run();
        show();
        if (!model.text().equals(before)) {
            report(onChange);
        }
    }

    private void report(@Nullable Consumer<String> callback) {
        if (callback != null) {
            callback.accept(model.text());
        }
    }
}
