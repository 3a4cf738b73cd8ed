package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.Scriptable;
import dev.copra.event.Touch;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.GLView;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.text.TextHAlignment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A title, a message and buttons over a dimmed scene. While it is open, nothing behind it hears a touch, a click or the
 * press of a key or a gamepad's button. Each button closes it, as do Escape, Back and a gamepad's B.
 */
@GameNode
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MessageDialog extends Widget {
    private static final float WIDEST = 440;
    private static final float PADDING = 24;
    private static final float GAP = 12;

    private final LayerColor veil = new LayerColor(new Color4B(0, 0, 0, 150));
    private final Scale9Sprite panel = ui.shapes.box(14);
    private final Label title = new Label("", 26);
    private final Label message = new Label("", 20);
    private final ScrollView body = new ScrollView();
    private final List<Button> buttons = new ArrayList<>();
    private @Nullable Runnable onCancel;
    private @Nullable Widget formerFocus;
    private boolean formerWasTentative;
    private boolean open;

    /** Creates one with no text. */
    @Create
    public MessageDialog() {
        setAnchorPoint(0, 0);
        setFocusEnabled(false);
        setLocalZOrder(Integer.MAX_VALUE);
        panel.setColor(Shapes.PANEL);
        message.setTextColor(new Color4B(214, 218, 228, 255));
        for (Label label : List.of(title, message)) {
            label.setHorizontalAlignment(TextHAlignment.CENTER);
            label.setAnchorPoint(0.5f, 1);
        }
        addPart(veil);
        addChild(panel);
        panel.addChild(title);
        panel.addChild(body);
        body.addChild(message);
        InputBarrier.putOn(this);
    }

    /** Creates one with a title, which may be "", and a message. */
    public MessageDialog(String title, String message) {
        this();
        initWithMessage(title, message);
    }

    /** Sets the title, which may be "", and the message. A message that is too long for the screen scrolls. */
    @Create
    public final void initWithMessage(String title, String message) {
        this.title.setString(title);
        this.message.setString(message);
        requestLayout();
    }

    /**
     * Adds a button that closes the dialog and then runs an action. The first has the focus. A dialog that opens with
     * none gets one that says OK.
     *
     * @return the button, to be skinned or given the focus
     */
    public final Button addButton(String text, @Nullable Runnable action) {
        Button button = new Button(text, sender -> closeThen(action));
        buttons.add(button);
        panel.addChild(button);
        requestLayout();
        return button;
    }

    /** Sets what is run after Escape, Back or B has closed it. */
    public final void setOnCancel(@Nullable Runnable action) {
        onCancel = action;
    }

    /** Returns the label of the title, for a font or a colour. */
    public final Label getTitleLabel() {
        return title;
    }

    /** Returns the label of the message, for a font or a colour. */
    public final Label getMessageLabel() {
        return message;
    }

    /** Shows an image, or a {@code #name}, as the panel, as a {@link Scale9Sprite} would. */
    public final void setBackGroundImage(String image, Rect capInsets) {
        Frames.show(panel, Frames.named(this, image), true, capInsets);
        requestLayout();
    }

    /** Opens it in front of everything in the scene that a node is in. If it is open, nothing changes. */
    public final void showIn(Node node) {
        Scene scene = node.getScene();
        if (scene == null) {
            throw new IllegalStateException("Cannot show " + this + ": " + node
                    + " is in no scene. Pass a scene, or a node that was added to one.");
        }
        if (getParent() == null) {
            scene.addChild(this);
        }
    }

    /** Closes it, with no action. The focus goes back to where it was. It can be shown again. */
    public final void close() {
        removeFromParent();
    }

    @Override
    protected final void onTouch(Touch touch) {}

    @Override
    protected final void onLayout() {
        GLView view = getService(GLView.class);
        Rect visible = view.getVisibleRect();
        float width = Math.max(4 * PADDING, Math.min(WIDEST, visible.width() - 2 * GAP));
        float room = width - 2 * PADDING;
        title.setMaxLineWidth(room);
        message.setMaxLineWidth(room - 2 * GAP);
        float heading = title.getString().isEmpty() ? 0 : title.getContentSize().height() + GAP;
        float bottom = layOutButtons(width) + GAP;
        float text = message.getContentSize().height();
        float shown = Math.min(text, Math.max(2 * PADDING, visible.height() - 2 * GAP - PADDING - heading - bottom));
        float height = bottom + shown + heading + PADDING;

        body.setPosition(PADDING, bottom);
        body.setContentSize(room, shown);
        body.setInnerContainerSize(new Size(room, text));
        message.setPosition(room / 2, text);
        title.setPosition(width / 2, height - PADDING);
        panel.setContentSize(width, height);
        panel.setPosition(Math.round(visible.getMidX() - width / 2), Math.round(visible.getMidY() - height / 2));
        veil.setContentSize(view.getDesignResolutionSize());
    }

    @Override
    final boolean isModal() {
        return true;
    }

    @Override
    final void cancel() {
        closeThen(onCancel);
    }

    @OnEnter
    @Hidden
    final void copraDialogEntered() {
        if (!open) {
            open = true;
            formerFocus = ui.focus.outside(this);
            formerWasTentative = ui.focus.tentative;
            ui.focus.hovered = null;
            if (buttons.isEmpty()) {
                addButton("OK", null);
            }
            if (formerFocus != null) {
                formerFocus.clearFocus();
            }
            buttons.stream()
                    .filter(Widget::isFocused)
                    .findFirst()
                    .orElse(buttons.get(0))
                    .requestFocus();
        }
        onLayout();
    }

    @OnEvent(GLView.EVENT_WINDOW_RESIZED)
    @Hidden
    final void copraDialogResized() {
        requestLayout();
    }

    @OnCleanup
    @Hidden
    final void copraDialogClosed() {
        open = false;
        if (formerFocus != null && formerFocus.isRunning() && formerFocus.isEnabled()) {
            ui.focus.give(formerFocus, formerWasTentative);
        }
        formerFocus = null;
    }

    private void closeThen(@Nullable Runnable action) {
        close();
        if (action != null) {
            action.run();
        }
    }

    /** Puts the buttons in a row, or in a column if they would not fit, and returns the height above them. */
    private float layOutButtons(float width) {
        float row = -GAP;
        for (Button button : buttons) {
            row += button.getContentSize().width() + GAP;
        }
        boolean stacked = row > width - 2 * PADDING;
        float right = (width + row) / 2;
        float top = PADDING;
        for (int i = buttons.size() - 1; i >= 0; i--) {
            Size size = buttons.get(i).getContentSize();
            float bottom = stacked ? top : PADDING;
            buttons.get(i).setPosition(stacked ? width / 2 : right - size.width() / 2, bottom + size.height() / 2);
            right -= size.width() + GAP;
            top = Math.max(top, bottom + size.height() + GAP);
        }
        return top;
    }
}
