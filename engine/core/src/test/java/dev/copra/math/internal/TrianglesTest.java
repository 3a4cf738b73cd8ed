package dev.copra.math.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TrianglesTest {
    @Property(seed = "7", tries = 200)
    void theTrianglesOfAStarShapedPolygonAddUpToItsArea(@ForAll long seed, @ForAll boolean clockwise) {
        Random random = new Random(seed);
        int corners = 3 + random.nextInt(30);
        List<Vec2> polygon = new ArrayList<>();
        for (int i = 0; i < corners; i++) {
            double angle = (clockwise ? -2 : 2) * Math.PI * i / corners;
            polygon.add(new Vec2((float) Math.cos(angle), (float) Math.sin(angle)).scale(5 + random.nextInt(100)));
        }
        double expected = 0;
        for (int i = 0; i < corners; i++) {
            expected += area(Vec2.ZERO, polygon.get(i), polygon.get((i + 1) % corners));
        }

        int[] triangles = Triangles.of(polygon);

        double total = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            total += area(polygon.get(triangles[i]), polygon.get(triangles[i + 1]), polygon.get(triangles[i + 2]));
        }
        assertThat(total).isCloseTo(expected, within(0.1));
    }

    @Test
    void aPolygonThatCrossesItselfOrHasNoAreaStillEnds() {
        assertThat(Triangles.of(List.of(Vec2.ZERO, new Vec2(9, 9), new Vec2(9, 0), new Vec2(0, 9))))
                .hasSize(6);
        assertThat(Triangles.of(List.of(Vec2.ZERO, Vec2.ZERO, Vec2.ZERO))).hasSize(3);
        assertThat(Triangles.of(List.of(Vec2.ZERO))).isEmpty();
    }

    private static double area(Vec2 a, Vec2 b, Vec2 c) {
        return Math.abs((double) (b.x() - a.x()) * (c.y() - a.y()) - (double) (b.y() - a.y()) * (c.x() - a.x())) / 2;
    }
}
