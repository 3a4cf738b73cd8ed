package dev.copra.ui;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The running widgets, and which of them has the focus. Each widget remembers that itself, so each scene has its own. */
final class Focus {
    /** In the order of their entry, which is that of Tab. */
    final List<Widget> widgets = new ArrayList<>();

    @Nullable
    Widget hovered;

    /** Whether the focus came from an arrow that nobody else wanted, so that the game may take the keys back. */
    boolean tentative;

    void add(Widget widget) {
        widgets.add(widget);
        if (widget.isFocused()) {
            give(widget, false);
        }
    }

    void remove(Widget widget) {
        widgets.remove(widget);
        if (widget.equals(hovered)) {
            hovered = null;
        }
    }

    /** Returns the focused widget, if it can take input now. */
    @Nullable
    Widget current() {
        for (int i = 0; i < widgets.size(); i++) {
            Widget widget = widgets.get(i);
            if (widget.isFocused() && widget.isReachable()) {
                return widget;
            }
        }
        return null;
    }

    /** Returns the focused widget of a dialog's scene, unless that is in the dialog. */
    @Nullable
    Widget outside(Widget dialog) {
        for (Widget widget : widgets) {
            if (widget.isFocused()
                    && !widget.isWithin(dialog)
                    && Objects.equals(widget.getScene(), dialog.getScene())) {
                return widget;
            }
        }
        return null;
    }

    /** Returns the newest open dialog. */
    @Nullable
    Widget modal() {
        for (int i = widgets.size() - 1; i >= 0; i--) {
            if (widgets.get(i).isModal() && widgets.get(i).isUsable()) {
                return widgets.get(i);
            }
        }
        return null;
    }

    void give(Widget widget, boolean tentatively) {
        Scene scene = widget.getScene();
        for (Widget other : new ArrayList<>(widgets)) {
            if (other.isFocused() && !other.equals(widget) && Objects.equals(other.getScene(), scene)) {
                other.clearFocus();
            }
        }
        tentative = tentatively;
        widget.setFocused(true);
        for (Widget outer = widget.outer(); outer != null; outer = outer.outer()) {
            outer.reveal(widget);
        }
    }

    /** Takes the focus from a widget that was hidden, or disabled from above. */
    void dropIfWithdrawn() {
        for (int i = 0; i < widgets.size(); i++) {
            if (widgets.get(i).isFocused() && !widgets.get(i).isOffered()) {
                widgets.get(i).clearFocus();
            }
        }
    }

    /** Returns the widgets that the focus can move to. */
    List<Widget> stops() {
        Widget modal = modal();
        List<Widget> stops = new ArrayList<>();
        for (Widget widget : widgets) {
            if (widget.isFocusStop() && (modal == null || widget.isWithin(modal))) {
                stops.add(widget);
            }
        }
        return stops;
    }

    /** Moves on or back in the order of entry, in a ring. Returns false if there is nowhere to go. */
    boolean step(boolean back, boolean tentatively) {
        List<Widget> stops = stops();
        if (stops.isEmpty()) {
            return false;
        }
        int at = stops.indexOf(current());
        int next = back ? Math.max(at, 0) - 1 : at + 1;
        give(stops.get(Math.floorMod(next, stops.size())), tentatively);
        return true;
    }

    /** Moves to the nearest widget that way, if there is one. Those in the same scroll view come first. */
    void move(Widget from, Direction direction) {
        List<Widget> stops = stops();
        for (Widget scope = from.outer(); ; scope = scope.outer()) {
            if (scope == null || scope.look.clipsTouches()) {
                Widget nearest = nearest(from, direction, stops, scope);
                if (nearest != null) {
                    give(nearest, tentative);
                }
                if (nearest != null || scope == null) {
                    return;
                }
            }
        }
    }

    private static @Nullable Widget nearest(Widget from, Direction way, List<Widget> stops, @Nullable Widget scope) {
        Rect start = boxOf(from);
        Widget nearest = null;
        float least = Float.POSITIVE_INFINITY;
        for (Widget stop : stops) {
            Rect box = boxOf(stop);
            boolean offered =
                    scope != null ? stop.isWithin(scope) : stop.hitTest(new Vec2(box.getMidX(), box.getMidY()));
            float cost = offered && !stop.equals(from) ? cost(start, box, way) : Float.POSITIVE_INFINITY;
            if (cost < least) {
                least = cost;
                nearest = stop;
            }
        }
        return nearest;
    }

    /** Straying to the side costs more than going on, so that the focus keeps to its row or column. */
    private static float cost(Rect from, Rect to, Direction way) {
        float dx = to.getMidX() - from.getMidX();
        float dy = to.getMidY() - from.getMidY();
        boolean horizontal = way.x != 0;
        float ahead = dx * way.x + dy * way.y;
        float lengths = horizontal ? from.width() + to.width() : from.height() + to.height();
        float breadths = horizontal ? from.height() + to.height() : from.width() + to.width();
        float aside = Math.abs(horizontal ? dy : dx);
        if (ahead <= lengths / 4) {
            return Float.POSITIVE_INFINITY;
        }
        return ahead - lengths / 2 + 4 * Math.max(0, aside - breadths / 2) + aside / 16;
    }

    private static Rect boxOf(Widget widget) {
        Size size = widget.getContentSize();
        return widget.getNodeToWorldTransform().apply(new Rect(0, 0, size.width(), size.height()));
    }
}
