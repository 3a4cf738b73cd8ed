package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.event.EventListenerCustom;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ListenerOrderPropertyTest {
    @Property(seed = "14", tries = 100)
    void nodesHearInTheReverseOfDrawingOrderWhateverIsRearranged(@ForAll long seed) {
        Random random = new Random(seed);
        try (TestGame game = TestGame.open()) {
            List<Node> heard = new ArrayList<>();
            Scene scene = game.show(listening(new Scene(), heard));
            for (int round = 0; round < 60; round++) {
                rearrange(scene, random, heard);

                heard.clear();
                game.director().getEventDispatcher().dispatchCustomEvent("ping");

                List<Node> expected = inTreeOrder(scene);
                expected.sort(Comparator.comparingDouble(Node::getGlobalZOrder));
                Collections.reverse(expected);
                assertThat(heard).isEqualTo(expected);
            }
        }
    }

    private static void rearrange(Scene scene, Random random, List<Node> heard) {
        Node node = pick(scene, random);
        int z = random.nextInt(3) - 1;
        switch (node.equals(scene) ? -1 : random.nextInt(7)) {
            case 0 -> node.setLocalZOrder(z);
            case 1 -> node.getParent().reorderChild(node, z);
            case 2 -> node.setGlobalZOrder(z);
            case 3 -> {
                node.removeFromParent();
                pick(scene, random).addChild(node);
            }
            default -> node.addChild(listening(new Node(), heard), z);
        }
    }

    private static Node pick(Scene scene, Random random) {
        List<Node> nodes = inTreeOrder(scene);
        return nodes.get(random.nextInt(nodes.size()));
    }

    private static List<Node> inTreeOrder(Node node) {
        List<Node> behind = new ArrayList<>();
        List<Node> inFront = new ArrayList<>();
        for (Node child : node.getChildren()) {
            (child.getLocalZOrder() < 0 ? behind : inFront).addAll(inTreeOrder(child));
        }
        behind.add(node);
        behind.addAll(inFront);
        return behind;
    }

    private static <N extends Node> N listening(N node, List<Node> heard) {
        node.addEventListener(new EventListenerCustom("ping", event -> heard.add(node)));
        return node;
    }
}
