package dev.copra.app.internal.overlay;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import dev.copra.render.internal.Renderer;
import dev.copra.render.internal.Viewport;
import dev.copra.scene.DrawNode;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Stage;
import dev.copra.text.Label;
import dev.copra.text.internal.FontCache;
import java.util.ArrayList;
import java.util.List;

/** Shapes, and texts over them, that are given anew for each picture, in frame units from the top left. */
final class Sketch {
    static final float LINE = 16;

    private static final float FONT_SIZE = 12;
    private static final int LONGEST_TEXT = 80;

    private final Stage game;
    private final Stage stage = new Stage(new Viewport(1, 1));
    private final Renderer renderer = new Renderer(stage.tree, stage.viewport, () -> {});
    private final FontCache fonts;
    private final DrawNode shapes;
    private final List<Label> labels = new ArrayList<>();

    /** What each label was asked to show, which may be more than fits. */
    private final List<String> texts = new ArrayList<>();

    private int used;
    private int viewChangesSeen = -1;

    Sketch(Watched watched, Gl gl) {
        game = watched.stage();
        fonts = watched.newFonts().get();
        stage.services.provide(FontCache.class, fonts);
        renderer.setClearing(false);
        renderer.setGl(gl);
        shapes = new DrawNode();
        stage.cue(shapes, Cue.ENTER);
    }

    /** Draws what a painter gives over what the framebuffer holds. */
    void draw(Runnable painter) {
        stage.makeCurrent();
        try {
            followView();
            shapes.clear();
            used = 0;
            painter.run();
            labels.subList(used, labels.size()).forEach(label -> label.setVisible(false));
            renderer.draw();
            renderer.endFrame();
        } finally {
            game.makeCurrent();
        }
    }

    Image read() {
        return renderer.readScreen();
    }

    void fill(Rect box, Color4B color) {
        shapes.drawSolidRect(flipped(box.origin()), flipped(new Vec2(box.getMaxX(), box.getMaxY())), color);
    }

    void fill(List<Vec2> corners, Color4B color) {
        shapes.drawSolidPoly(flipped(corners), color);
    }

    void outline(List<Vec2> corners, float width, Color4B color) {
        shapes.setLineWidth(width);
        shapes.drawPoly(flipped(corners), true, color);
    }

    void dot(Vec2 centre, float radius, Color4B color) {
        shapes.drawDot(flipped(centre), radius, color);
    }

    /** Writes one line whose top left is at a point, and cuts it short at a width. */
    void text(String text, float x, float y, float width, Color4B color) {
        if (used == labels.size()) {
            Label label = new Label("", FONT_SIZE);
            label.setAnchorPoint(0, 1);
            shapes.addChild(label);
            labels.add(label);
            texts.add("");
        }
        Label label = labels.get(used);
        String request = width + text;
        if (!texts.set(used++, request).equals(request)) {
            fit(label, text.replaceAll("\\p{Cntrl}", " "), width);
        }
        if (!label.getTextColor().equals(color)) {
            label.setTextColor(color);
        }
        // On whole units, so that the letters are sharp.
        float fraction = label.getContentSize().height() % 1;
        label.setPosition(Math.round(x), Math.round(stage.viewport.frameHeight() - y) + fraction);
        label.setVisible(true);
    }

    /** Frees the fonts and, unless it has been lost, what is in the context. */
    void close(boolean contextAlive) {
        if (contextAlive) {
            renderer.close();
        }
        fonts.close();
    }

    private static void fit(Label label, String text, float width) {
        int length = text.codePointCount(0, text.length());
        int kept = Math.min(length, LONGEST_TEXT);
        while (true) {
            label.setString(kept == length ? text : text.substring(0, text.offsetByCodePoints(0, kept)) + "...");
            float shown = label.getContentSize().width();
            if (shown <= width || kept == 0) {
                return;
            }
            kept = Math.max(0, Math.min(kept - 1, (int) (kept * width / shown)));
        }
    }

    private void followView() {
        Viewport view = game.viewport;
        if (viewChangesSeen != view.changes()) {
            viewChangesSeen = view.changes();
            stage.viewport.setFrame(view.frameWidth(), view.frameHeight(), view.pixelsWide(), view.pixelsHigh());
            stage.viewport.setDesign(new Size(view.frameWidth(), view.frameHeight()), ResolutionPolicy.EXACT_FIT);
            stage.cue(shapes, Cue.PIXEL_SCALE_CHANGED);
        }
    }

    private Vec2 flipped(Vec2 point) {
        return new Vec2(point.x(), stage.viewport.frameHeight() - point.y());
    }

    private List<Vec2> flipped(List<Vec2> points) {
        List<Vec2> flipped = new ArrayList<>(points.size());
        points.forEach(point -> flipped.add(flipped(point)));
        return flipped;
    }
}
