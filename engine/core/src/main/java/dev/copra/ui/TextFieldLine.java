package dev.copra.ui;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.text.Label;
import dev.copra.ui.internal.TextModel;

/** Shows the inside of a text field: the text or placeholder, selection and caret, scrolled under a clip. */
final class TextFieldLine {
    private static final float CARET_WIDTH = 2;
    private static final int SELECTION_OPACITY = 110;

    final Label text = new Label();
    final Label placeholder = new Label();
    private final LayerColor window = new LayerColor(Color4B.WHITE, 0, 0);
    final ClippingNode node = new ClippingNode(window);

    private final TextModel model;
    private final Node scrolled = new Node();
    private final LayerColor selection = new LayerColor(Color4B.WHITE, 0, 0);
    private final LayerColor underline = new LayerColor(Color4B.WHITE, 0, 0);
    private final LayerColor caret = new LayerColor(Color4B.WHITE, 0, 0);
    private float scroll;

    TextFieldLine(TextModel model) {
        this.model = model;
        text.setAnchorPoint(0, 0.5f);
        placeholder.setAnchorPoint(0, 0.5f);
        selection.setOpacity(SELECTION_OPACITY);
        for (Node part : new Node[] {selection, placeholder, text, underline, caret}) {
            scrolled.addChild(part);
        }
        node.addChild(scrolled);
        for (Node holder : new Node[] {node, scrolled}) {
            holder.setCascadeColorEnabled(true);
            holder.setCascadeOpacityEnabled(true);
        }
    }

    void setTextColor(Color4B color) {
        text.setTextColor(color);
        caret.setColor(color.rgb());
        underline.setColor(color.rgb());
    }

    void setSelectionColor(Color3B color) {
        selection.setColor(color);
    }

    /** Shows the model in an area of the field, scrolled to the caret while it is edited and otherwise to its start. */
    void show(Rect area, boolean editing) {
        node.setPosition(area.x(), area.y());
        window.setContentSize(area.width(), area.height());
        text.setString(model.shown());
        placeholder.setVisible(text.getString().isEmpty());

        float at = xOf(model.shownCaret());
        float room = Math.max(0, area.width() - CARET_WIDTH);
        if (editing) {
            scroll = Math.max(at - room, Math.min(scroll, at));
            scroll = Math.min(scroll, Math.max(at, text.getContentSize().width()) - room);
        } else {
            scroll = xOf(0) - room;
        }
        scroll = Math.max(0, scroll);
        scrolled.setPosition(-Math.round(scroll), Math.round(area.height() / 2));

        float height = Math.round(text.getCaretRect(0).height());
        float bottom = -Math.round(height / 2);
        int start = model.toShown(model.selectionStart());
        span(selection, start, editing ? model.toShown(model.selectionEnd()) : start, bottom, height);
        span(underline, start, start + model.shownComposedLength(), bottom, Math.max(1, Math.round(height / 16)));
        caret.setPosition(at, bottom);
        caret.setContentSize(CARET_WIDTH, height);
        caret.setVisible(editing && !selection.isVisible());
    }

    void blink(boolean on) {
        caret.setVisible(on && !selection.isVisible());
    }

    /** Returns the caret's box in the world. */
    Rect caretInWorld() {
        Vec2 bottom = caret.convertToWorldSpace(Vec2.ZERO);
        Vec2 top = caret.convertToWorldSpace(new Vec2(0, caret.getContentSize().height()));
        return new Rect(bottom.x(), Math.min(bottom.y(), top.y()), 0, Math.abs(top.y() - bottom.y()));
    }

    /** Returns the index in the model's text that is nearest a point of the world. */
    int indexAt(Vec2 world) {
        float x = text.convertToNodeSpace(world).x();
        return model.fromShown(
                text.getCaretIndex(new Vec2(x, text.getContentSize().height() / 2)));
    }

    private void span(LayerColor bar, int from, int to, float bottom, float height) {
        bar.setVisible(from != to);
        if (from != to) {
            float first = xOf(from);
            float second = xOf(to);
            bar.setPosition(Math.min(first, second), bottom);
            bar.setContentSize(Math.abs(second - first), height);
        }
    }

    private float xOf(int shownIndex) {
        return Math.round(text.getCaretRect(shownIndex).x());
    }
}
