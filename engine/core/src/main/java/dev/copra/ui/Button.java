package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.event.Touch;
import dev.copra.math.Color3B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.render.SpriteFrame;
import dev.copra.text.Label;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A title on a rounded box, or on images. It fits its title or its image until it is given a content size. Where an image
 * is named, {@code #name} stands for a frame of a loaded sheet, and "" for none.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "ccui", properties = false)
public class Button extends Widget {
    /** The phases of a press. One that is let go outside the button is cancelled. */
    public enum TouchEventType {
        BEGAN,
        MOVED,
        ENDED,
        CANCELED
    }

    private final Scale9Sprite face = ui.shapes.box(8);
    private final Label title = new Label("", 20);
    private final StateImages images = new StateImages(this);
    private boolean sliced;
    private Rect capInsets = Rect.ZERO;
    private Size natural = Size.ZERO;
    private @Nullable Consumer<Button> onClick;
    private @Nullable BiConsumer<Button, TouchEventType> onTouchEvent;

    /** Creates one with the default look and no title. */
    @Create
    public Button() {
        addPart(face);
        addPart(title);
        refit();
    }

    /** Creates one with the default look. */
    public Button(String title, Consumer<Button> onClick) {
        this();
        initWithTitle(title, onClick);
    }

    /** Creates one that shows an image, darkened while it is pressed. */
    public Button(String normalImage) {
        this(normalImage, "", "");
    }

    /** Creates one with an image for each state. */
    public Button(String normalImage, String pressedImage, String disabledImage) {
        this();
        initWithImages(normalImage, pressedImage, disabledImage);
    }

    /** Sets the title and what a click does. */
    @Create
    public final void initWithTitle(String title, Consumer<Button> onClick) {
        setTitleText(title);
        addClickEventListener(onClick);
    }

    /** Shows one image in every state. */
    @Create
    public final void initWithImages(String normalImage) {
        loadTextures(normalImage, "", "");
    }

    /** Shows one image at rest and another while it is pressed. */
    @Create
    public final void initWithImages(String normalImage, String pressedImage) {
        loadTextures(normalImage, pressedImage, "");
    }

    /** The same as {@link #loadTextures}. */
    @Create
    public final void initWithImages(String normalImage, String pressedImage, String disabledImage) {
        loadTextures(normalImage, pressedImage, disabledImage);
    }

    /** Sets the image of each state. A state with none shows the normal image, darkened. */
    public final void loadTextures(String normalImage, String pressedImage, String disabledImage) {
        images.load(normalImage, pressedImage, disabledImage);
        refit();
    }

    /** Sets the image at rest. */
    public final void loadTextureNormal(String image) {
        images.normal = Frames.optional(this, image);
        refit();
    }

    /** Sets the image while it is pressed. */
    public final void loadTexturePressed(String image) {
        images.pressed = Frames.optional(this, image);
        requestLayout();
    }

    /** Sets the image while it is disabled. */
    public final void loadTextureDisabled(String image) {
        images.disabled = Frames.optional(this, image);
        requestLayout();
    }

    /** Returns whether the images keep their corners. */
    public final boolean isScale9Enabled() {
        return sliced;
    }

    /** With true, the images keep their corners at any size, as a {@link Scale9Sprite} does. */
    public final void setScale9Enabled(boolean enabled) {
        sliced = enabled;
        requestLayout();
    }

    /** Sets the middle of the images, as {@link Scale9Sprite#setCapInsets} does. */
    public final void setCapInsets(Rect capInsets) {
        this.capInsets = Scale9Sprite.checkInsets(capInsets);
        requestLayout();
    }

    /** Returns the title. */
    public final String getTitleText() {
        return title.getString();
    }

    /** Sets the title. */
    public final void setTitleText(String text) {
        title.setString(text);
        refit();
    }

    /** Sets the title's colour. */
    public final void setTitleColor(Color3B color) {
        title.setTextColor(color.withAlpha(255));
    }

    /** Sets the title's size in points; it starts at 20. */
    public final void setTitleFontSize(float size) {
        title.setFontSize(size);
        refit();
    }

    /** Sets the title's font. */
    public final void setTitleFontName(String name) {
        title.setFontName(name);
        refit();
    }

    /** Returns the label that shows the title. */
    public final Label getTitleLabel() {
        return title;
    }

    /** Sets what a tap, a click, Enter, Space or A does, in place of any former listener. */
    public final void addClickEventListener(@Nullable Consumer<Button> listener) {
        onClick = listener;
    }

    /** Sets who hears the phases of a press, in place of any former listener. A key begins and ends one at once. */
    public final void addTouchEventListener(@Nullable BiConsumer<Button, TouchEventType> listener) {
        onTouchEvent = listener;
    }

    @Override
    protected final void onTouch(Touch touch) {
        boolean inside = hitTest(touch.getLocation());
        setHighlighted(inside && touchId != NO_TOUCH);
        switch (touch.getPhase()) {
            case BEGAN -> report(TouchEventType.BEGAN);
            case MOVED -> report(TouchEventType.MOVED);
            case ENDED -> report(inside ? TouchEventType.ENDED : TouchEventType.CANCELED);
            case CANCELLED -> report(TouchEventType.CANCELED);
        }
    }

    @Override
    protected final void onActivate() {
        report(TouchEventType.BEGAN);
        report(TouchEventType.ENDED);
    }

    @Override
    protected final void onLayout() {
        SpriteFrame image = images.shown();
        if (image == null) {
            ui.shapes.shape(face, 8, 0);
            float light = isHighlighted() ? -0.25f : isHovered() ? 0.18f : 0;
            face.setColor(isEnabled() ? Shapes.shade(ui.getAccentColor(), light) : Shapes.TRACK);
        } else {
            Frames.show(face, image, sliced, capInsets);
            float dark =
                    images.showsState() ? 0 : !isEnabled() ? 0.5f : isHighlighted() ? 0.3f : isHovered() ? 0.12f : 0;
            face.setColor(Shapes.shade(Color3B.WHITE, -dark));
        }
        Size size = getContentSize();
        face.setContentSize(size);
        title.setPosition(size.width() / 2, size.height() / 2);
        title.setOpacity(isEnabled() ? 255 : 130);
    }

    private void report(TouchEventType type) {
        if (onTouchEvent != null) {
            onTouchEvent.accept(this, type);
        }
        if (type == TouchEventType.ENDED && onClick != null) {
            onClick.accept(this);
        }
    }

    private void refit() {
        Size text = title.getContentSize();
        Size padded = new Size(Math.max(44, text.width() + 40), Math.max(44, text.height() + 16));
        natural = fit(natural, images.normal != null ? images.normal.getOriginalSize() : padded);
    }
}
