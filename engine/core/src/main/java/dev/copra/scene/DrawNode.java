package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Curves;
import dev.copra.render.BlendFunc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Dots, lines, curves and polygons in the node's own space. They stay until {@link #clear}, later ones on top, and are
 * all drawn in one call.
 */
@Scriptable(value = "cc", properties = false)
public class DrawNode extends Node {
    private final ShapeVisual shapes;
    private float lineWidth = 2;

    /** Creates a node with nothing drawn. */
    @Create
    public DrawNode() {
        this(new ShapeVisual());
    }

    private DrawNode(ShapeVisual shapes) {
        super(shapes);
        this.shapes = shapes;
    }

    /** Erases everything. */
    public final void clear() {
        shapes().mesh.clear();
    }

    /** Returns the width of the lines that are drawn next; at first it is 2. */
    public final float getLineWidth() {
        return lineWidth;
    }

    /** Sets the width, in points, of the lines, outlines and curves that are drawn next. */
    public final void setLineWidth(float lineWidth) {
        this.lineWidth = lineWidth;
    }

    /** Returns how the shapes mix with what lies behind. */
    public final BlendFunc getBlendFunc() {
        return shapes.blendFunc;
    }

    /** Sets how all the shapes mix with what lies behind. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        shapes().blendFunc = blendFunc;
    }

    /** Draws a filled circle. */
    public final void drawDot(Vec2 centre, float radius, Color4B color) {
        shapes().capsule(centre, centre, radius, color);
    }

    /** Draws a filled circle. */
    public final void drawSolidCircle(Vec2 centre, float radius, Color4B color) {
        drawDot(centre, radius, color);
    }

    /** Draws a filled square with a side. */
    public final void drawPoint(Vec2 centre, float size, Color4B color) {
        Vec2 half = new Vec2(size / 2, size / 2);
        drawSolidRect(centre.subtract(half), centre.add(half), color);
    }

    /** Draws a line with round ends, twice the radius wide. */
    public final void drawSegment(Vec2 from, Vec2 to, float radius, Color4B color) {
        shapes().capsule(from, to, radius, color);
    }

    /** Draws a line with square ends. */
    public final void drawLine(Vec2 from, Vec2 to, Color4B color) {
        drawPoly(List.of(from, to), false, color);
    }

    /** Draws a line through points and, if it is closed, back to the first. */
    public final void drawPoly(List<Vec2> points, boolean closed, Color4B color) {
        shapes().stroke(points, closed, lineWidth / 2, color);
    }

    /** Fills a polygon, which may be concave. */
    public final void drawSolidPoly(List<Vec2> points, Color4B color) {
        shapes().fill(points, color);
    }

    /** Fills a polygon and draws a border that reaches so far to each side of its edge. */
    public final void drawPolygon(List<Vec2> points, Color4B fillColor, float borderWidth, Color4B borderColor) {
        drawSolidPoly(points, fillColor);
        shapes.stroke(points, true, borderWidth, borderColor);
    }

    /** Fills a triangle. */
    public final void drawTriangle(Vec2 first, Vec2 second, Vec2 third, Color4B color) {
        drawSolidPoly(List.of(first, second, third), color);
    }

    /** Draws the outline of the upright rectangle between two corners. */
    public final void drawRect(Vec2 origin, Vec2 destination, Color4B color) {
        drawPoly(corners(origin, destination), true, color);
    }

    /** Fills the upright rectangle between two corners. */
    public final void drawSolidRect(Vec2 origin, Vec2 destination, Color4B color) {
        drawSolidPoly(corners(origin, destination), color);
    }

    /** Draws the outline of a circle, with as many segments as it takes to look round. */
    public final void drawCircle(Vec2 centre, float radius, Color4B color) {
        int segments = (int) Math.min(512, 12 + 6 * Math.sqrt(Math.abs(radius)));
        drawCircle(centre, radius, 0, segments, false, color);
    }

    /**
     * Draws the outline of a regular polygon.
     *
     * @param angle where its first corner lies, in radians anticlockwise from the x axis
     * @param lineToCentre whether a line joins that corner to the centre
     */
    public final void drawCircle(
            Vec2 centre, float radius, float angle, int segments, boolean lineToCentre, Color4B color) {
        List<Vec2> points = sample(segments, time -> {
            double turn = angle + 2 * Math.PI * time;
            return centre.add(new Vec2((float) Math.cos(turn), (float) Math.sin(turn)).scale(radius));
        });
        drawPoly(points.subList(0, segments), true, color);
        if (lineToCentre) {
            drawLine(centre, points.get(0), color);
        }
    }

    /** Draws a curve with one control point. */
    public final void drawQuadBezier(Vec2 from, Vec2 control, Vec2 to, int segments, Color4B color) {
        drawCubicBezier(from, from.lerp(control, 2 / 3f), to.lerp(control, 2 / 3f), to, segments, color);
    }

    /** Draws a curve with two control points. */
    public final void drawCubicBezier(Vec2 from, Vec2 first, Vec2 second, Vec2 to, int segments, Color4B color) {
        Function<Float, Vec2> curve = time -> new Vec2(
                Curves.bezier(from.x(), first.x(), second.x(), to.x(), time),
                Curves.bezier(from.y(), first.y(), second.y(), to.y(), time));
        drawPoly(sample(segments, curve), false, color);
    }

    private ShapeVisual shapes() {
        checkThread();
        return shapes;
    }

    private static List<Vec2> sample(int segments, Function<Float, Vec2> curve) {
        if (segments < 1) {
            throw new IllegalArgumentException("A curve needs at least one segment, not " + segments + ".");
        }
        List<Vec2> points = new ArrayList<>(segments + 1);
        for (int i = 0; i <= segments; i++) {
            points.add(curve.apply((float) i / segments));
        }
        return points;
    }

    private static List<Vec2> corners(Vec2 origin, Vec2 opposite) {
        return List.of(origin, new Vec2(opposite.x(), origin.y()), opposite, new Vec2(origin.x(), opposite.y()));
    }
}
