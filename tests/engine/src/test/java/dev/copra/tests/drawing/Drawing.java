package dev.copra.tests.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Small things that the drawing tests build their scenes from. */
final class Drawing {
    private Drawing() {}

    static <N extends Node> N put(Node parent, N node, float x, float y) {
        node.setPosition(x, y);
        parent.addChild(node);
        return node;
    }

    static LayerColor box(Color4B color, float x, float y, float width, float height) {
        LayerColor box = new LayerColor(color, width, height);
        box.setPosition(x, y);
        return box;
    }

    /** Returns a texture of one row of pixels. */
    static Texture2D row(Color4B... pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(pixels.length * 4);
        for (Color4B pixel : pixels) {
            bytes.putInt(pixel.toRgba());
        }
        return new Texture2D(new Image(pixels.length, 1, bytes.flip()));
    }

    static List<Vec2> points(float... xy) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new Vec2(xy[i], xy[i + 1]));
        }
        return points;
    }

    static void assertNear(Color4B actual, int red, int green, int blue) {
        int error = Math.max(
                Math.abs(actual.r() - red), Math.max(Math.abs(actual.g() - green), Math.abs(actual.b() - blue)));
        assertThat(error)
                .as("%s against (%d, %d, %d)", actual, red, green, blue)
                .isLessThanOrEqualTo(3);
    }
}
