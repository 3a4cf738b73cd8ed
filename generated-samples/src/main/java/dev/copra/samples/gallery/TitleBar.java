package dev.copra.samples.gallery;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.event.Touch;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.scene.DrawNode;
import dev.copra.scene.LayerColor;
import dev.copra.text.Label;
import java.util.function.IntConsumer;

/** The page's name between two arrows, along the top of the screen. */
@GameNode
class TitleBar extends LayerColor {
    private static final float WIDTH = 960;
    private static final float HEIGHT = 56;
    private static final float ARROW_WIDTH = 120;

    private final String title;
    private final IntConsumer turnBy;

    TitleBar(String title, IntConsumer turnBy) {
        super(new Color4B(44, 50, 74, 255), WIDTH, HEIGHT);
        this.title = title;
        this.turnBy = turnBy;
    }

    @OnReady
    void build() {
        setPositionY(640 - HEIGHT);
        Label name = new Label(title, 26);
        name.setPosition(WIDTH / 2, HEIGHT / 2);
        addChild(name, 0, "title");
        addArrow("previous", -1);
        addArrow("next", 1);
    }

    /** Also keeps a tap between the arrows from the page beneath. */
    @OnTap
    void turnByArrow(Touch touch) {
        float x = touch.getLocation().x();
        if (x < ARROW_WIDTH || x > WIDTH - ARROW_WIDTH) {
            turnBy.accept(x < ARROW_WIDTH ? -1 : 1);
        }
    }

    @OnKeyDown({Key.PAGE_UP, Key.PAGE_DOWN})
    boolean turnByKey(Key key) {
        turnBy.accept(key == Key.PAGE_UP ? -1 : 1);
        return true;
    }

    private void addArrow(String name, int direction) {
        DrawNode arrow = new DrawNode();
        Color4B amber = new Color4B(255, 184, 76, 255);
        arrow.drawSegment(new Vec2(0, 11), new Vec2(11 * direction, 0), 2.5f, amber);
        arrow.drawSegment(new Vec2(0, -11), new Vec2(11 * direction, 0), 2.5f, amber);
        arrow.setPosition(WIDTH / 2 + direction * (WIDTH - ARROW_WIDTH) / 2, HEIGHT / 2);
        addChild(arrow, 0, name);
    }
}
