package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Layer;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A group of {@link MenuItem}s. It starts at the middle of the design, so that its items are placed from there. It follows
 * one touch at a time, which may slide from item to item.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class Menu extends Layer {
    private static final float PADDING = 5;

    private boolean enabled = true;

    /** Creates one with no items. */
    @Create
    public Menu() {
        setPosition(getContentSize().width() / 2, getContentSize().height() / 2);
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Creates one of these items. */
    public Menu(MenuItem... items) {
        this(Arrays.asList(items));
    }

    /** Creates one of these items. */
    public Menu(List<? extends MenuItem> items) {
        this();
        initWithArray(items);
    }

    /** Replaces its children with these items, whose z orders count up from 0. */
    @Create
    public final void initWithArray(List<? extends MenuItem> items) {
        removeAllChildren();
        int z = 0;
        for (MenuItem item : items) {
            addChild(item, z++);
        }
    }

    /** Replaces its children with these items. */
    @Create
    public final void initWithItems(MenuItem... items) {
        initWithArray(Arrays.asList(items));
    }

    /** Replaces its children with one item. */
    @Create(plain = false)
    public final void initWithItem(MenuItem item) {
        initWithItems(item);
    }

    /** Returns whether its items take input. */
    public final boolean isEnabled() {
        return enabled;
    }

    /** With false, its items take no input, but look the same. */
    public final void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** Gives the focus to its first item that is enabled and visible. */
    public final void requestFocus() {
        for (Node child : getChildren()) {
            if (child instanceof Widget item && item.isFocusEnabled() && item.isEnabled() && item.isVisible()) {
                item.requestFocus();
                return;
            }
        }
    }

    /** Stacks the items from the top down around its position, 5 points apart. */
    public final void alignItemsVertically() {
        alignItemsVerticallyWithPadding(PADDING);
    }

    /** Stacks the items from the top down around its position, by their scaled heights. */
    public final void alignItemsVerticallyWithPadding(float padding) {
        line(padding, Direction.DOWN, item -> item.getContentSize().height() * item.getScaleY());
    }

    /** Lines the items up from left to right around its position, 5 points apart. */
    public final void alignItemsHorizontally() {
        alignItemsHorizontallyWithPadding(PADDING);
    }

    /** Lines the items up from left to right around its position, by their scaled widths. */
    public final void alignItemsHorizontallyWithPadding(float padding) {
        line(padding, Direction.RIGHT, item -> item.getContentSize().width() * item.getScaleX());
    }

    /**
     * Lays the items out in rows, each spread evenly over the menu's width.
     *
     * @param columns how many items each row has, from the top; together, all of them
     */
    public final void alignItemsInColumns(int... columns) {
        List<List<Node>> rows = split(columns);
        float y = -PADDING / 2;
        for (List<Node> row : rows) {
            y += (largest(row).height() + PADDING) / 2;
        }
        float width = getContentSize().width();
        for (List<Node> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                Node item = row.get(i);
                item.setPosition(
                        width * (i + 1) / (row.size() + 1) - width / 2,
                        y - item.getContentSize().height() / 2);
            }
            y -= largest(row).height() + PADDING;
        }
    }

    /**
     * Lays the items out in columns. As in cocos2d, these stand near the bottom of the menu's box, not around its middle.
     *
     * @param rows how many items each column has, from the left; together, all of them
     */
    public final void alignItemsInRows(int... rows) {
        List<List<Node>> columns = split(rows);
        float x = PADDING;
        for (List<Node> column : columns) {
            x -= largest(column).width() / 2 + PADDING;
        }
        for (List<Node> column : columns) {
            float width = largest(column).width();
            float y = -PADDING - getContentSize().height() / 2;
            for (Node item : column) {
                y += item.getContentSize().height() + PADDING;
            }
            for (Node item : column) {
                item.setPosition(x + width / 2, y);
                y -= item.getContentSize().height() + 2 * PADDING;
            }
            x += width + PADDING;
        }
    }

    /** Returns the frontmost item that can be pressed at a point. */
    final @Nullable MenuItem itemAt(Vec2 point) {
        MenuItem found = null;
        for (Node child : getChildren()) {
            if (child instanceof MenuItem item && item.isTouchEnabled() && item.hitTest(point) && item.isUsable()) {
                found = item;
            }
        }
        return found;
    }

    final boolean isTouched() {
        return getChildren().stream()
                .anyMatch(child -> child instanceof MenuItem item && item.touchId != Widget.NO_TOUCH);
    }

    private void line(float padding, Direction way, Function<Node, Float> length) {
        float at = padding / 2;
        for (Node item : getChildren()) {
            at -= (length.apply(item) + padding) / 2;
        }
        for (Node item : getChildren()) {
            float middle = at + length.apply(item) / 2;
            item.setPosition(new Vec2(middle * way.x, middle * way.y));
            at += length.apply(item) + padding;
        }
    }

    private List<List<Node>> split(int[] counts) {
        List<Node> items = getChildren();
        if (Arrays.stream(counts).anyMatch(count -> count < 1)
                || Arrays.stream(counts).asLongStream().sum() != items.size()) {
            throw new IllegalArgumentException("Cannot align the " + items.size() + " items of " + this
                    + " in groups of " + Arrays.toString(counts) + ". Give counts of at least 1 that add up to "
                    + items.size() + ".");
        }
        List<List<Node>> groups = new ArrayList<>();
        int start = 0;
        for (int count : counts) {
            groups.add(items.subList(start, start + count));
            start += count;
        }
        return groups;
    }

    private static Size largest(List<Node> items) {
        float width = 0;
        float height = 0;
        for (Node item : items) {
            width = Math.max(width, item.getContentSize().width());
            height = Math.max(height, item.getContentSize().height());
        }
        return new Size(width, height);
    }
}
