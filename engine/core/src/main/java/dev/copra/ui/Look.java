package dev.copra.ui;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/** Keeps what a widget shows in step with its size, state and colour, at no cost while they stay the same. */
final class Look {
    private static final int MARK_GAP = 4;

    /** Holds the widget's own parts, which take its colour and opacity whether or not its children do. */
    final Node parts = new Node();

    /** Holds the focus mark, in front of everything else. */
    final Node front = new Node();

    private final Widget widget;
    private final WidgetVisual visual;
    private @Nullable Scale9Sprite mark;
    private @Nullable Size size;
    private @Nullable Color3B accent;
    private int state;
    private int tint = Rgba.WHITE;

    Look(Widget widget, WidgetVisual visual) {
        this.widget = widget;
        this.visual = visual;
        parts.setCascadeColorEnabled(true);
        parts.setCascadeOpacityEnabled(true);
        visual.work = this::refresh;
    }

    void invalidate() {
        size = null;
    }

    void clipTouches() {
        visual.clipping = true;
    }

    boolean clipsTouches() {
        return visual.clipping;
    }

    void refresh() {
        followTint();
        boolean marked = widget.isFocused() && widget.ui.isFocusMarkVisible();
        int now = (widget.isEnabled() ? 1 : 0)
                | (widget.isHighlighted() ? 2 : 0)
                | (widget.isHovered() ? 4 : 0)
                | (widget.isFocused() ? 8 : 0)
                | (marked ? 16 : 0);
        if (now == state && same(size, widget.getContentSize()) && same(accent, widget.ui.getAccentColor())) {
            return;
        }
        state = now;
        size = widget.getContentSize();
        accent = widget.ui.getAccentColor();
        widget.onLayout();
        showMark(marked);
    }

    @SuppressWarnings("ReferenceEquality") // Runs every frame; an equal copy only costs one more layout.
    private static boolean same(@Nullable Object first, Object second) {
        return first == second;
    }

    private void followTint() {
        int wanted = visual.tint
                | (widget.isCascadeColorEnabled() ? Rgba.COLOR : 0)
                | (widget.isCascadeOpacityEnabled() ? Rgba.ALPHA : 0);
        if (wanted != tint) {
            tint = wanted;
            parts.setColor(Color4B.fromRgba(wanted).rgb());
            parts.setOpacity(wanted & Rgba.ALPHA);
        }
    }

    private void showMark(boolean marked) {
        if (mark == null && marked) {
            mark = widget.ui.shapes.ring(8 + MARK_GAP, 2);
            mark.setColor(Shapes.FOCUS);
            front.addChild(mark);
        }
        if (mark != null) {
            Size box = widget.getContentSize();
            mark.setVisible(marked);
            // The text of a menu item reaches the sides of its box.
            float side = widget instanceof MenuItem ? 3 * MARK_GAP : MARK_GAP;
            mark.setPosition(-side, -MARK_GAP);
            mark.setContentSize(box.width() + 2 * side, box.height() + 2 * MARK_GAP);
        }
    }
}
