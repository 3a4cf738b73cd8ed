package dev.copra.app.internal.overlay;

import dev.copra.render.internal.Renderer;
import dev.copra.scene.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** The panel's lines of figures. */
final class Facts {
    private static final float MEBIBYTE = 1024 * 1024;

    private Facts() {}

    static List<String> ofGame(Watched game) {
        Renderer renderer = game.renderer();
        return List.of(
                "draw calls " + renderer.drawCalls() + ", quads " + renderer.quads(),
                "textures " + number(renderer.textureBytes() / MEBIBYTE) + " MiB, nodes "
                        + count(game.scenes().get()));
    }

    static List<String> ofNode(Node node) {
        return List.of(
                "position " + number(node.getPositionX()) + ", " + number(node.getPositionY()) + "   z "
                        + node.getLocalZOrder(),
                "size " + number(node.getContentSize().width()) + " x "
                        + number(node.getContentSize().height()) + "   anchor "
                        + number(node.getAnchorPoint().x()) + ", "
                        + number(node.getAnchorPoint().y()),
                "scale " + number(node.getScaleX()) + ", " + number(node.getScaleY()) + "   rotation "
                        + number(node.getRotationSkewX()),
                "opacity " + node.getOpacity() + "   actions " + node.getNumberOfRunningActions()
                        + (node.isVisible() ? "" : "   hidden")
                        + (node.isTreePaused() ? "   paused" : ""));
    }

    private static int count(List<? extends Node> nodes) {
        int count = nodes.size();
        for (Node node : nodes) {
            count += count(node.getChildren());
        }
        return count;
    }

    private static String number(float value) {
        if (!Float.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP);
        return rounded.signum() == 0 ? "0" : rounded.stripTrailingZeros().toPlainString();
    }
}
