package dev.copra.app;

import dev.copra.scene.Node;
import java.util.List;

/** Sums up a tree's shape and its nodes' positions. Recordings store the sum, so it is worked out alike for ever. */
final class Fingerprint {
    private Fingerprint() {}

    static int of(List<? extends Node> nodes) {
        int sum = nodes.size();
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            // Whole points, so that the last bit of a sine, which differs between machines, seldom counts.
            sum = 31 * sum + Math.round(node.getPositionX());
            sum = 31 * sum + Math.round(node.getPositionY());
            sum = 31 * sum + of(node.getChildren());
        }
        return sum & Integer.MAX_VALUE;
    }
}
