package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.scene.Node;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ChildrenTest extends OnEmptyScene {
    @Test
    void childrenSortByZAndThenByArrival() {
        int[] orders = {1, -2, 1, 0, -2};
        for (int i = 0; i < orders.length; i++) {
            scene.addChild(new Node(), orders[i], "abcde".substring(i, i + 1));
        }
        assertThat(order()).isEqualTo("bedac");
        game.find("b").setLocalZOrder(1);
        assertThat(order()).isEqualTo("edacb");
        game.find("a").setLocalZOrder(1);
        assertThat(order()).isEqualTo("edacb");
        scene.reorderChild(game.find("a"), 1);
        assertThat(order()).isEqualTo("edcba");

        Node late = new Node();
        late.setName("f");
        late.setLocalZOrder(-3);
        add(late);
        assertThat(order()).isEqualTo("fedcba");
    }

    @Test
    void tagsAndNamesFindTheFirstDirectChild() {
        Node first = new Node();
        Node second = new Node();
        scene.addChild(first, 0, 7);
        scene.addChild(second, 0, 7);
        second.setName("hero");
        first.addChild(new Node(), 0, 99);

        assertThat(scene.getChildByTag(7)).isSameAs(first);
        assertThat(scene.getChildByTag(99)).isNull();
        assertThat(scene.getChildByName("hero")).isSameAs(second);
        assertThat(scene.getChildByName("Hero")).isNull();
        scene.removeChildByTag(7);
        assertThat(scene.getChildren()).containsExactly(second);
        scene.removeChildByName("hero");
        assertThat(scene.getChildrenCount()).isZero();
        assertThat(second.getParent()).isNull();
    }

    @Test
    void listOfChildrenCanBeWalkedWhileRemovingThem() {
        add();
        add();
        add();
        for (Node child : scene.getChildren()) {
            child.removeFromParent();
        }
        assertThat(scene.getChildren()).isEmpty();
    }

    @Test
    void colourAndOpacityMultiplyOnlyThroughNodesThatCascade() {
        Node top = tinted(scene, new Color3B(255, 102, 51), 153);
        Node middle = tinted(top, new Color3B(100, 255, 200), 170);
        Node bottom = tinted(middle, new Color3B(130, 90, 255), 200);
        assertThat(displayed(middle)).isEqualTo(new Color4B(100, 255, 200, 170));

        top.setCascadeOpacityEnabled(true);
        assertThat(displayed(middle)).isEqualTo(new Color4B(100, 255, 200, 102));
        assertThat(displayed(bottom)).isEqualTo(new Color4B(130, 90, 255, 200));

        top.setCascadeColorEnabled(true);
        middle.setCascadeColorEnabled(true);
        middle.setCascadeOpacityEnabled(true);
        assertThat(displayed(bottom)).isEqualTo(new Color4B(50, 36, 40, 80));

        top.setOpacity(51);
        top.setColor(new Color3B(0, 255, 255));
        assertThat(displayed(bottom)).isEqualTo(new Color4B(0, 90, 200, 26));

        middle.removeFromParent();
        assertThat(displayed(bottom)).isEqualTo(new Color4B(50, 90, 200, 133));
    }

    private String order() {
        return scene.getChildren().stream().map(Node::getName).collect(Collectors.joining());
    }

    private static Node tinted(Node parent, Color3B color, int opacity) {
        Node node = new Node();
        node.setColor(color);
        node.setOpacity(opacity);
        parent.addChild(node);
        return node;
    }

    private static Color4B displayed(Node node) {
        return node.getDisplayedColor().withAlpha(node.getDisplayedOpacity());
    }
}
