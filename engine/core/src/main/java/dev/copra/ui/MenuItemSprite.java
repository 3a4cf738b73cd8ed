package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A menu item that shows one of three nodes: at rest, while it is pressed or under the mouse, and while it is disabled. A
 * state with no node shows the first, whose size the item takes.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MenuItemSprite extends MenuItem {
    private @Nullable Node normal;
    private @Nullable Node selected;
    private @Nullable Node disabled;

    /** Creates one that shows nothing. */
    @Create
    public MenuItemSprite() {
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Creates one with no node for the disabled state. */
    public MenuItemSprite(Node normal, @Nullable Node selected, @Nullable Consumer<MenuItem> callback) {
        this(normal, selected, null, callback);
    }

    /** Creates one with a node for each state. */
    public MenuItemSprite(
            Node normal, @Nullable Node selected, @Nullable Node disabled, @Nullable Consumer<MenuItem> callback) {
        this();
        initWithNormalSprite(normal, selected, disabled, callback);
    }

    /** Sets two nodes and the callback. */
    @Create
    public final void initWithNormalSprite(
            Node normal, @Nullable Node selected, @Nullable Consumer<MenuItem> callback) {
        initWithNormalSprite(normal, selected, null, callback);
    }

    /** Sets the three nodes and the callback. */
    @Create
    public final void initWithNormalSprite(
            @Nullable Node normal,
            @Nullable Node selected,
            @Nullable Node disabled,
            @Nullable Consumer<MenuItem> callback) {
        setNormalImage(normal);
        setSelectedImage(selected);
        setDisabledImage(disabled);
        setCallback(callback);
    }

    /** Returns the node that it shows at rest, or null. */
    public final @Nullable Node getNormalImage() {
        return normal;
    }

    /** Sets the node that it shows at rest, and takes its size. */
    public final void setNormalImage(@Nullable Node image) {
        normal = replace(normal, image);
        if (image != null) {
            setContentSize(image.getContentSize());
        }
        stateChanged();
    }

    /** Returns the node that it shows while pressed, or null. */
    public final @Nullable Node getSelectedImage() {
        return selected;
    }

    /** Sets the node that it shows while pressed. */
    public final void setSelectedImage(@Nullable Node image) {
        selected = replace(selected, image);
        stateChanged();
    }

    /** Returns the node that it shows while disabled, or null. */
    public final @Nullable Node getDisabledImage() {
        return disabled;
    }

    /** Sets the node that it shows while disabled. */
    public final void setDisabledImage(@Nullable Node image) {
        disabled = replace(disabled, image);
        stateChanged();
    }

    @Override
    protected final void onLayout() {
        stateChanged();
    }

    @Override
    final void stateChanged() {
        Node own = !isEnabled() ? disabled : isHighlighted() || isHovered() ? selected : null;
        Node shown = own != null ? own : normal;
        for (Node image : Arrays.asList(normal, selected, disabled)) {
            if (image != null) {
                image.setVisible(image.equals(shown));
            }
        }
    }

    private @Nullable Node replace(@Nullable Node former, @Nullable Node image) {
        if (image != null && !image.equals(former)) {
            addChild(image);
            image.setAnchorPoint(0, 0);
        }
        if (former != null && !former.equals(image)) {
            removeChild(former);
        }
        return image;
    }
}
