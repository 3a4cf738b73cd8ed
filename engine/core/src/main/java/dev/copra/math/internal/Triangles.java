package dev.copra.math.internal;

import dev.copra.math.Vec2;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Cuts polygons into triangles, by clipping ears. */
public final class Triangles {
    private Triangles() {}

    /**
     * Returns three indices for each triangle of a polygon, which may be concave and wind either way. One that crosses
     * itself still gives triangles, though they may not match its outline.
     */
    public static int[] of(List<Vec2> polygon) {
        int count = polygon.size();
        int[] triangles = new int[Math.max(0, count - 2) * 3];
        int[] next = new int[count];
        int[] previous = new int[count];
        double area = 0;
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
            previous[next[i]] = i;
            area += turn(Vec2.ZERO, polygon.get(i), polygon.get(next[i]));
        }
        double winding = area < 0 ? -1 : 1;
        // Only a corner that points inwards can lie inside an ear, so a convex polygon takes linear time.
        Set<Integer> inward = new LinkedHashSet<>();
        for (int i = 0; i < count; i++) {
            if (winding * turn(polygon.get(previous[i]), polygon.get(i), polygon.get(next[i])) <= 0) {
                inward.add(i);
            }
        }
        int corner = 0;
        for (int made = 0, tries = 0; made < triangles.length; corner = next[corner]) {
            int left = count - made / 3;
            if (tries++ < left && !isEar(polygon, previous[corner], corner, next[corner], winding, inward)) {
                continue;
            }
            tries = 0;
            triangles[made++] = previous[corner];
            triangles[made++] = corner;
            triangles[made++] = next[corner];
            next[previous[corner]] = next[corner];
            previous[next[corner]] = previous[corner];
            inward.remove(corner);
        }
        return triangles;
    }

    private static boolean isEar(
            List<Vec2> polygon, int before, int corner, int after, double winding, Set<Integer> inward) {
        Vec2 a = polygon.get(before);
        Vec2 b = polygon.get(corner);
        Vec2 c = polygon.get(after);
        double turn = winding * turn(a, b, c);
        if (turn <= 0) {
            return turn == 0;
        }
        for (int other : inward) {
            Vec2 p = polygon.get(other);
            boolean isCorner = p.equals(a) || p.equals(b) || p.equals(c);
            if (!isCorner
                    && winding * turn(a, b, p) >= 0
                    && winding * turn(b, c, p) >= 0
                    && winding * turn(c, a, p) >= 0) {
                return false;
            }
        }
        return true;
    }

    private static double turn(Vec2 a, Vec2 b, Vec2 c) {
        return ((double) b.x() - a.x()) * ((double) c.y() - a.y())
                - ((double) b.y() - a.y()) * ((double) c.x() - a.x());
    }
}
