package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Limits;
import dev.copra.asset.internal.Numbers;
import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.render.internal.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/** Reads the triangles of frames that were packed as polygons, so that neighbours reach into their rectangles. */
final class Polygons {
    /** On a page with more frames, seeking the overlaps would take too long. */
    private static final int MOST_COMPARED = 4096;

    private Polygons() {}

    /** Returns a frame with the polygon of its entry, if that has one. */
    static Sheet.Frame read(Sheet.Frame frame, Value entry) {
        Rect box = frame.stored();
        if (!entry.has("triangles") || box.width() * box.height() == 0) {
            return frame;
        }
        Value triangles = entry.get("triangles");
        Value vertices = entry.get("verticesUV");
        List<Float> indices = numbers(triangles);
        List<Float> pixels = numbers(vertices);
        if (pixels.size() % 2 != 0) {
            throw vertices.expected("an x and a y for each vertex");
        }
        if (indices.size() % 3 != 0) {
            throw triangles.expected("three vertices for each triangle");
        }
        float[] corners = new float[2 * indices.size()];
        for (int i = 0; i < indices.size(); i++) {
            float index = indices.get(i);
            if (index < 0 || index >= pixels.size() / 2f || index != (int) index) {
                throw triangles.expected("whole numbers below " + pixels.size() / 2 + ", the number of vertices");
            }
            float right = (pixels.get(2 * (int) index) - box.x()) / box.width();
            float down = (pixels.get(2 * (int) index + 1) - box.y()) / box.height();
            corners[2 * i] = frame.rotated() ? down : right;
            corners[2 * i + 1] = frame.rotated() ? right : 1 - down;
        }
        return frame.withPolygon(new Polygon(corners));
    }

    /** Drops the polygon of each frame that has its rectangle to itself, since only rectangles share draw calls. */
    static List<Sheet.Frame> whereNeeded(List<Sheet.Frame> page) {
        if (page.size() > MOST_COMPARED) {
            return page;
        }
        List<Rect> boxes = page.stream().map(Sheet.Frame::stored).collect(Collectors.toList());
        List<Sheet.Frame> frames = new ArrayList<>();
        for (Sheet.Frame frame : page) {
            frames.add(frame.polygon() == null || isShared(frame, page, boxes) ? frame : frame.withPolygon(null));
        }
        return frames;
    }

    private static boolean isShared(Sheet.Frame frame, List<Sheet.Frame> page, List<Rect> boxes) {
        Rect own = frame.stored();
        for (int i = 0; i < boxes.size(); i++) {
            Rect box = boxes.get(i);
            boolean overlaps = Math.max(own.x(), box.x()) < Math.min(own.getMaxX(), box.getMaxX())
                    && Math.max(own.y(), box.y()) < Math.min(own.getMaxY(), box.getMaxY());
            // Identical pictures are stored once.
            if (overlaps
                    && !(box.equals(own)
                            && Objects.equals(frame.polygon(), page.get(i).polygon()))) {
                return true;
            }
        }
        return false;
    }

    /** A plist has the numbers in one text, and JSON has a list for each vertex or triangle. */
    private static List<Float> numbers(Value value) {
        List<Float> numbers = new ArrayList<>();
        if (value.isList()) {
            value.asList().forEach(group -> group.asList().forEach(number -> numbers.add(number.asFloat())));
            return numbers;
        }
        for (StringTokenizer words = new StringTokenizer(value.asString()); words.hasMoreTokens(); ) {
            float number = (float) Numbers.parse(words.nextToken());
            if (!Float.isFinite(number) || numbers.size() == Limits.VALUES) {
                throw value.expected("at most " + Limits.VALUES + " numbers, with spaces between them");
            }
            numbers.add(number);
        }
        return numbers;
    }
}
