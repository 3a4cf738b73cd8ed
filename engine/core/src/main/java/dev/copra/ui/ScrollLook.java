package dev.copra.ui;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.SpriteFrame;
import dev.copra.scene.ClippingNode;
import dev.copra.scene.LayerColor;
import java.util.List;

/** What a scroll view shows of its own: a background, the window that clips, and two scroll bars. */
final class ScrollLook {
    private static final int BAR_RADIUS = 3;
    private static final float GAP = 3;

    boolean barsEnabled = true;

    private final LayerColor window = new LayerColor(Color4B.WHITE);
    final ClippingNode clip = new ClippingNode(window);

    private final ScrollView view;
    private final ScrollAxis across;
    private final ScrollAxis down;
    private final Scale9Sprite background = new Scale9Sprite();
    private final Scale9Sprite acrossBar;
    private final Scale9Sprite downBar;
    private float thickness = 2 * BAR_RADIUS;

    ScrollLook(ScrollView view, ScrollAxis across, ScrollAxis down) {
        this.view = view;
        this.across = across;
        this.down = down;
        background.setAnchorPoint(0, 0);
        view.addPart(background);
        acrossBar = bar();
        downBar = bar();
    }

    void setBackground(Color3B color) {
        view.ui.shapes.shape(background, 8, 0);
        background.setColor(color);
    }

    void setBackground(SpriteFrame image, Rect capInsets) {
        Frames.show(background, image, true, capInsets);
    }

    void setBarColor(Color3B color) {
        acrossBar.setColor(color);
        downBar.setColor(color);
    }

    void setBarImage(SpriteFrame image) {
        thickness = Math.min(
                image.getOriginalSize().width(), image.getOriginalSize().height());
        for (Scale9Sprite bar : List.of(acrossBar, downBar)) {
            Frames.show(bar, image, true, Rect.ZERO);
            bar.setOpacity(255);
        }
    }

    void layOut() {
        Size size = view.getContentSize();
        window.setContentSize(size);
        background.setContentSize(size);
        acrossBar.setVisible(barsEnabled && across.scrolls());
        acrossBar.setContentSize(across.thumbLength() - 2 * GAP, thickness);
        downBar.setVisible(barsEnabled && down.scrolls());
        downBar.setContentSize(thickness, down.thumbLength() - 2 * GAP);
        placeBars();
    }

    void placeBars() {
        Size size = view.getContentSize();
        acrossBar.setPosition(across.thumbStart() + GAP, GAP);
        downBar.setPosition(
                size.width() - thickness - GAP, size.height() - down.thumbStart() - down.thumbLength() + GAP);
    }

    private Scale9Sprite bar() {
        Scale9Sprite bar = view.ui.shapes.box(BAR_RADIUS);
        bar.setColor(Shapes.DIMMED);
        bar.setOpacity(200);
        bar.setVisible(false);
        view.look.front.addChild(bar);
        return bar;
    }
}
