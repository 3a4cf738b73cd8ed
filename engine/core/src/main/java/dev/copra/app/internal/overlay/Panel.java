package dev.copra.app.internal.overlay;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Key;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The open overlay: a column at one side of the frame, with buttons, the graph, figures and the tree. */
final class Panel {
    private static final float WIDTH = 256;
    private static final float MARGIN = 8;
    private static final float GAP = 4;
    private static final float BUTTON_HEIGHT = 2 * Sketch.LINE + 2;
    private static final float GRAPH_HEIGHT = 42;
    private static final float ROWS_PER_NOTCH = 3;

    private final Watched game;
    private final Viewport view;
    private final Boxes boxes;
    private final FrameGraph graph = new FrameGraph();
    private final TreeView tree = new TreeView();
    private final Set<Control> on = EnumSet.noneOf(Control.class);
    private @Nullable Sketch sketch;
    private Rect heading = Rect.ZERO;
    private Rect treeArea = Rect.ZERO;
    private boolean onTheLeft;
    private int steps;
    private float pointerY;

    Panel(Watched game) {
        this.game = game;
        view = game.stage().viewport;
        boxes = new Boxes(view);
    }

    boolean isOn(Control control) {
        return on.contains(control);
    }

    boolean takeStep() {
        boolean due = steps > 0;
        steps -= due ? 1 : 0;
        return due;
    }

    void measure(long nanos, long workNanos) {
        graph.add(nanos, workNanos);
    }

    boolean press(Key key) {
        for (Control control : Control.values()) {
            if (control.key == key) {
                operate(control);
                return true;
            }
        }
        return false;
    }

    boolean press(float x, float y) {
        pointerY = y;
        if (!covers(x)) {
            if (isOn(Control.PICK)) {
                tree.reveal(boxes.pick(game.scenes().get(), x, y, tree.chosen()));
            }
            return isOn(Control.PICK);
        }
        Vec2 point = new Vec2(x, y);
        for (Control control : Control.values()) {
            if (button(control).containsPoint(point)) {
                operate(control);
            }
        }
        if (treeArea.containsPoint(point)) {
            tree.press(treeArea, x, y);
        } else if (heading.containsPoint(point)) {
            onTheLeft = !onTheLeft;
        }
        return true;
    }

    void drag(float x, float y) {
        if (covers(x)) {
            tree.scroll((pointerY - y) / Sketch.LINE);
        }
        pointerY = y;
    }

    boolean scroll(float x, float notches) {
        if (covers(x)) {
            tree.scroll(-notches * ROWS_PER_NOTCH);
        }
        return covers(x);
    }

    void draw(Reading reading, Gl gl) {
        Sketch target = sketch != null ? sketch : new Sketch(game, gl);
        sketch = target;
        target.draw(() -> paint(target, reading));
    }

    Image capture(Reading reading, Gl gl) {
        draw(reading, gl);
        return requireNonNull(sketch).read();
    }

    void loseContext() {
        dropSketch(false);
    }

    void close() {
        dropSketch(true);
    }

    private void dropSketch(boolean contextAlive) {
        if (sketch != null) {
            sketch.close(contextAlive);
            sketch = null;
        }
    }

    private void operate(Control control) {
        if (control == Control.STEP) {
            // The first press only pauses.
            steps += on.add(Control.PAUSE) ? 0 : 1;
        } else if (!on.remove(control)) {
            on.add(control);
        }
        steps = isOn(Control.PAUSE) ? steps : 0;
    }

    private void paint(Sketch sketch, Reading reading) {
        List<? extends Node> scenes = game.scenes().get();
        Node chosen = tree.chosen();
        if (isOn(Control.BOUNDS)) {
            boxes.outline(sketch, scenes);
        }
        if (chosen != null) {
            boxes.highlight(sketch, chosen);
        }
        sketch.fill(new Rect(left(), 0, WIDTH, view.frameHeight()), Palette.BACKING);
        for (Control control : Control.values()) {
            Rect box = button(control);
            sketch.fill(box, isOn(control) ? Palette.ON : Palette.WELL);
            sketch.text(control.caption, box.x() + 6, box.y() + 1, box.width(), Palette.TEXT);
            Color4B ink = isOn(control) ? Palette.TEXT : Palette.DIM;
            sketch.text(control.key.name(), box.x() + 6, box.y() + Sketch.LINE, box.width(), ink);
        }
        heading = strip(MARGIN + BUTTON_HEIGHT + GAP, Sketch.LINE);
        write(sketch, List.of(reading.position()), heading.y());
        sketch.text(onTheLeft ? ">>" : "<<", heading.getMaxX() - 16, heading.y(), 20, Palette.DIM);
        Rect graphArea = strip(heading.getMaxY() + GAP, GRAPH_HEIGHT);
        graph.draw(sketch, graphArea, reading.budgetNanos());
        List<String> figures = new ArrayList<>(List.of(graph.describeFrames(), graph.describeWork()));
        figures.addAll(Facts.ofGame(game));
        float top = write(sketch, figures, graphArea.getMaxY() + GAP) + GAP;
        sketch.fill(strip(top, 1), Palette.FRAME);

        float bottom = view.frameHeight() - MARGIN;
        if (chosen != null) {
            List<String> details = Facts.ofNode(chosen);
            bottom = Math.max(top, bottom - details.size() * Sketch.LINE - GAP);
            sketch.fill(strip(bottom, 1), Palette.CHOSEN);
            write(sketch, details, bottom + GAP);
        }
        treeArea = strip(top + GAP, Math.max(0, (float) Math.floor((bottom - top - GAP) / Sketch.LINE)) * Sketch.LINE);
        tree.draw(sketch, treeArea, scenes);
    }

    /** Returns where the lines end. */
    private float write(Sketch sketch, List<String> lines, float top) {
        float y = top;
        for (String line : lines) {
            sketch.text(line, left() + MARGIN, y, WIDTH - 2 * MARGIN, Palette.TEXT);
            y += Sketch.LINE;
        }
        return y;
    }

    @SuppressWarnings("EnumOrdinal") // The controls are declared in their order on the screen.
    private Rect button(Control control) {
        float pitch = (WIDTH - 2 * MARGIN + GAP) / Control.values().length;
        return new Rect(left() + MARGIN + control.ordinal() * pitch, MARGIN, pitch - GAP, BUTTON_HEIGHT);
    }

    private Rect strip(float y, float height) {
        return new Rect(left() + MARGIN, y, WIDTH - 2 * MARGIN, height);
    }

    private boolean covers(float x) {
        return x >= left() && x <= left() + WIDTH;
    }

    private float left() {
        return onTheLeft ? 0 : Math.max(0, view.frameWidth() - WIDTH);
    }
}
