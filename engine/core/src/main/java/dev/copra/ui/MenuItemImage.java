package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.render.SpriteFrame;
import dev.copra.scene.Sprite;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A menu item made from image files. {@code #name} stands for a frame of a loaded sheet, and null or "" for no image. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MenuItemImage extends MenuItemSprite {
    /** Creates one that shows nothing. */
    @Create
    public MenuItemImage() {}

    /** Creates one with no callback, as for a {@link MenuItemToggle}. */
    public MenuItemImage(String normal, @Nullable String selected) {
        initWithNormalImage(normal, selected);
    }

    /** Creates one with no image for the disabled state. */
    public MenuItemImage(String normal, @Nullable String selected, @Nullable Consumer<MenuItem> callback) {
        initWithNormalImage(normal, selected, callback);
    }

    /** Creates one with an image for each state. */
    public MenuItemImage(
            String normal,
            @Nullable String selected,
            @Nullable String disabled,
            @Nullable Consumer<MenuItem> callback) {
        initWithNormalImage(normal, selected, disabled, callback);
    }

    /** Sets two images, and no callback. */
    @Create
    public final void initWithNormalImage(String normal, @Nullable String selected) {
        initWithNormalImage(normal, selected, null, null);
    }

    /** Sets two images and the callback. */
    @Create
    public final void initWithNormalImage(
            String normal, @Nullable String selected, @Nullable Consumer<MenuItem> callback) {
        initWithNormalImage(normal, selected, null, callback);
    }

    /** Sets the three images and the callback. */
    @Create
    public final void initWithNormalImage(
            String normal,
            @Nullable String selected,
            @Nullable String disabled,
            @Nullable Consumer<MenuItem> callback) {
        initWithNormalSprite(sprite(normal), sprite(selected), sprite(disabled), callback);
    }

    /** Shows a frame at rest. */
    public final void setNormalSpriteFrame(SpriteFrame frame) {
        setNormalImage(new Sprite(frame));
    }

    /** Shows a frame while it is pressed. */
    public final void setSelectedSpriteFrame(SpriteFrame frame) {
        setSelectedImage(new Sprite(frame));
    }

    /** Shows a frame while it is disabled. */
    public final void setDisabledSpriteFrame(SpriteFrame frame) {
        setDisabledImage(new Sprite(frame));
    }

    private @Nullable Sprite sprite(@Nullable String name) {
        SpriteFrame frame = Frames.optional(this, name);
        return frame == null ? null : new Sprite(frame);
    }
}
