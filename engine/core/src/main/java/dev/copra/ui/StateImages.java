package dev.copra.ui;

import dev.copra.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** A widget's pictures at rest, while it is pressed and while it is disabled. */
final class StateImages {
    @Nullable
    SpriteFrame normal;

    @Nullable
    SpriteFrame pressed;

    @Nullable
    SpriteFrame disabled;

    private final Widget owner;

    StateImages(Widget owner) {
        this.owner = owner;
    }

    /** Takes all three or, if one does not load, none. */
    void load(String normalImage, String pressedImage, String disabledImage) {
        SpriteFrame first = Frames.optional(owner, normalImage);
        SpriteFrame second = Frames.optional(owner, pressedImage);
        disabled = Frames.optional(owner, disabledImage);
        pressed = second;
        normal = first;
    }

    /** Returns the picture of the widget's state, or the normal one if that state has none. */
    @Nullable
    SpriteFrame shown() {
        SpriteFrame own = own();
        return own != null ? own : normal;
    }

    /** Returns whether the picture itself shows that the widget is pressed or disabled. */
    boolean showsState() {
        return own() != null;
    }

    private @Nullable SpriteFrame own() {
        return !owner.isEnabled() ? disabled : owner.isHighlighted() ? pressed : null;
    }
}
