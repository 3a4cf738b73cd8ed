package dev.copra.scene;

import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Triangles;
import dev.copra.render.BlendFunc;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.scene.internal.CommandVisual;
import java.util.ArrayList;
import java.util.List;

/** Turns dots, strokes and fills into one mesh. Curved and stroked edges are smoothed by the shader. */
final class ShapeVisual extends CommandVisual {
    /** Points by which a quad is larger than its shape, to leave room for the soft edge. */
    private static final float FRINGE = 1;

    /** How many half widths a sharp corner may stick out. */
    private static final float MITRE_LIMIT = 4;

    final Mesh mesh = new Mesh(Mesh.Kind.ROUND);
    BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

    ShapeVisual() {
        super(false);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.draw(mesh, null, Blends.ofPlainColor(blendFunc), tint);
    }

    /** Adds a line with round ends; one of no length is a dot. */
    void capsule(Vec2 from, Vec2 to, float radius, Color4B color) {
        if (!(radius > 0)) {
            return;
        }
        float length = from.distance(to);
        float reach = radius + FRINGE;
        float alongX = length == 0 ? reach : (to.x() - from.x()) / length * reach;
        float alongY = length == 0 ? 0 : (to.y() - from.y()) / length * reach;
        float edge = reach / radius;
        int packed = Mesh.color(color.toRgba());
        across(from.x() - alongX, from.y() - alongY, -alongY, alongX, -edge, edge, packed);
        if (length > 0) {
            // Each inner cross-section ends one quad and starts the next.
            for (int section = 0; section < 4; section++) {
                Vec2 at = section < 2 ? from : to;
                across(at.x(), at.y(), -alongY, alongX, 0, edge, packed);
            }
        }
        across(to.x() + alongX, to.y() + alongY, -alongY, alongX, edge, edge, packed);
    }

    /** Adds a line through points, with mitred corners, so that a translucent one is no darker at them. */
    void stroke(List<Vec2> path, boolean closed, float halfWidth, Color4B color) {
        List<Vec2> points = withoutRepeats(path, closed);
        int count = points.size();
        if (count < 2 || !(halfWidth > 0)) {
            return;
        }
        float reach = halfWidth + FRINGE;
        int packed = Mesh.color(color.toRgba());
        for (int edge = 0; edge < (closed ? count : count - 1); edge++) {
            for (int end = edge; end <= edge + 1; end++) {
                Vec2 at = points.get(end % count);
                Vec2 side = mitre(points, end % count, closed).scale(reach);
                across(at.x(), at.y(), side.x(), side.y(), 0, reach / halfWidth, packed);
            }
        }
    }

    void fill(List<Vec2> polygon, Color4B color) {
        int[] triangles = Triangles.of(polygon);
        int packed = Mesh.color(color.toRgba());
        for (int first = 0; first < triangles.length; first += 3) {
            for (int corner = 0; corner < 4; corner++) {
                Vec2 at = polygon.get(triangles[first + Math.min(corner, 2)]);
                mesh.vertex(at.x(), at.y(), 0, 0, packed);
            }
        }
    }

    private void across(float x, float y, float sideX, float sideY, float u, float v, int color) {
        mesh.vertex(x - sideX, y - sideY, u, -v, color);
        mesh.vertex(x + sideX, y + sideY, u, v, color);
    }

    private static Vec2 mitre(List<Vec2> points, int index, boolean closed) {
        int count = points.size();
        Vec2 at = points.get(index);
        Vec2 in = at.subtract(points.get((index + count - 1) % count)).getNormalized();
        Vec2 out = points.get((index + 1) % count).subtract(at).getNormalized();
        if (!closed && index == 0) {
            in = out;
        } else if (!closed && index == count - 1) {
            out = in;
        }
        Vec2 middle = in.add(out).getNormalized();
        if (middle.equals(Vec2.ZERO)) {
            middle = in;
        }
        return new Vec2(-middle.y(), middle.x()).scale(1 / Math.max(middle.dot(in), 1 / MITRE_LIMIT));
    }

    private static List<Vec2> withoutRepeats(List<Vec2> path, boolean closed) {
        List<Vec2> points = new ArrayList<>(path.size());
        for (Vec2 point : path) {
            if (points.isEmpty() || !point.equals(points.get(points.size() - 1))) {
                points.add(point);
            }
        }
        if (closed && points.size() > 1 && points.get(0).equals(points.get(points.size() - 1))) {
            points.remove(points.size() - 1);
        }
        return points;
    }
}
