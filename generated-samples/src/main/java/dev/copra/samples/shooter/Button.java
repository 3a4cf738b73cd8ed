package dev.copra.samples.shooter;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnTap;
import dev.copra.math.Color3B;
import dev.copra.math.Size;
import dev.copra.scene.Sprite;

/** A picture that does something when it is tapped. */
@GameNode
class Button extends Sprite {
    private Runnable action = () -> {};

    /** Leaves the factory only the methods below. */
    @Create(plain = false)
    Button() {}

    @Create
    void initWithText(String text, Runnable action) {
        initWithImage("button.png", action);
        setName(text);
        Size size = getContentSize();
        addChild(Style.label(text, 28, Color3B.WHITE, size.width() / 2, size.height() / 2));
    }

    @Create(plain = false)
    void initWithImage(String image, Runnable action) {
        initWithFile(image);
        this.action = action;
    }

    @OnTap
    void activate() {
        action.run();
    }

    void setSelected(boolean selected) {
        setCascadeColorEnabled(true);
        setColor(selected ? Color3B.WHITE : Color3B.GRAY);
        setScale(selected ? 1 : 0.9f);
    }
}
