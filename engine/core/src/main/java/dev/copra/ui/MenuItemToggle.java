package dev.copra.ui;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A menu item that shows one of several others, and moves on to the next, in a ring, before each callback. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class MenuItemToggle extends MenuItem {
    private final List<MenuItem> choices = new ArrayList<>();
    private int index;

    /** Creates one with no choices. */
    @Create
    public MenuItemToggle() {
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Creates one that shows the first of its choices. Their own callbacks are never called. */
    public MenuItemToggle(@Nullable Consumer<MenuItem> callback, MenuItem... choices) {
        this();
        initWithItems(callback, Arrays.asList(choices));
    }

    /** Sets the callback and the choices. */
    @Create
    public final void initWithItems(@Nullable Consumer<MenuItem> callback, List<? extends MenuItem> choices) {
        setSubItems(choices);
        setCallback(callback);
    }

    /** Makes one item its only choice. */
    @Create
    public final void initWithItem(MenuItem choice) {
        setSubItems(List.of(choice));
    }

    /** Returns the choices. */
    public final List<MenuItem> getSubItems() {
        return List.copyOf(choices);
    }

    /** Replaces the choices, and shows the first. */
    public final void setSubItems(List<? extends MenuItem> items) {
        choices.forEach(this::removeChild);
        choices.clear();
        index = 0;
        items.forEach(this::addSubItem);
    }

    /** Adds a choice after the others. */
    public final void addSubItem(MenuItem choice) {
        choice.setTouchEnabled(false);
        choice.setFocusEnabled(false);
        choices.add(choice);
        if (choices.size() == 1) {
            setSelectedIndex(0);
        }
    }

    /** Returns which choice it shows, from 0. */
    public final int getSelectedIndex() {
        return index;
    }

    /** Shows a choice and takes its size, with no callback. */
    public final void setSelectedIndex(int index) {
        if (index < 0 || index >= choices.size()) {
            throw new IndexOutOfBoundsException(this + " has " + choices.size()
                    + " choices, counted from 0, so it cannot show choice " + index + ".");
        }
        removeChild(choices.get(this.index), false);
        this.index = index;
        MenuItem choice = choices.get(index);
        addChild(choice);
        setContentSize(choice.getContentSize());
        choice.setPosition(choice.getAnchorPointInPoints());
        stateChanged();
    }

    /** Returns the choice that it shows, or null if it has none. */
    public final @Nullable MenuItem getSelectedItem() {
        return choices.isEmpty() ? null : choices.get(index);
    }

    @Override
    final void advance() {
        if (!choices.isEmpty()) {
            setSelectedIndex((index + 1) % choices.size());
        }
    }

    @Override
    final void stateChanged() {
        for (MenuItem choice : choices) {
            choice.setEnabled(isEnabled());
            choice.setHighlighted(isHighlighted() && choice.equals(getSelectedItem()));
        }
    }
}
