package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Layer;
import dev.copra.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformTest extends OnEmptyScene {
    @ParameterizedTest(name = "running: {0}")
    @ValueSource(booleans = {false, true})
    void matrixFollowsPositionScaleRotationAndSkew(boolean running) {
        Node node = box(running, 60, 20);
        node.setAnchorPoint(0.5f, 0.25f);
        node.setPosition(30, 70);
        assertMatrix(node, 1, 0, 0, 1, 0, 65);
        node.setScale(2, -0.5f);
        assertMatrix(node, 2, 0, 0, -0.5, -30, 72.5);
        node.setRotation(30);
        assertMatrix(node, 1.73205, -1, -0.25, -0.43301, -20.712, 102.165);
        node.setSkewX(20);
        node.setSkewY(-35);
        assertMatrix(node, 1.9071, -0.6968, 0.38041, -0.79698, -29.115, 94.889);
        node.setSkewX(0);
        node.setSkewY(0);
        node.setRotationSkew(15, 50);
        assertMatrix(node, 1.28558, -1.53209, -0.12941, -0.48296, -7.92, 118.377);
    }

    @ParameterizedTest(name = "running: {0}")
    @ValueSource(booleans = {false, true})
    void anchorPlacesAndPivotsAndFollowsTheSize(boolean running) {
        Node node = box(running, 80, 40);
        node.setPosition(100, 60);
        node.setAnchorPoint(-0.5f, 2);
        assertNear(node.convertToWorldSpace(Vec2.ZERO), 140, -20);
        node.setAnchorPoint(0.25f, 1);
        node.setContentSize(40, 100);
        assertNear(node.getAnchorPointInPoints(), 10, 100);
        assertNear(node.convertToWorldSpace(Vec2.ZERO), 90, -40);
        node.setRotation(90);
        assertNear(node.convertToWorldSpace(Vec2.ZERO), 0, 70);
    }

    @Test
    void layerCoversTheDesignIsPlacedByItsCornerAndTurnsAboutItsCentre() {
        Layer layer = add(new Layer());
        assertThat(layer.getContentSize()).isEqualTo(new Size(480, 320));
        layer.setPosition(10, 20);
        assertNear(layer.convertToWorldSpace(Vec2.ZERO), 10, 20);
        layer.setScale(0.5f);
        layer.setRotation(180);
        assertNear(layer.convertToWorldSpace(Vec2.ZERO), 370, 260);
    }

    @Test
    void pointsConvertThroughEveryAncestorBothWays() {
        Node parent = box(true, 100, 50);
        parent.setAnchorPoint(0.5f, 0.5f);
        parent.setPosition(200, 100);
        parent.setRotation(90);
        parent.setScale(2);
        Node child = box(false, 10, 10);
        child.setAnchorPoint(1, 1);
        child.setPosition(20, 10);
        parent.addChild(child);

        assertNear(parent.convertToWorldSpace(Vec2.ZERO), 150, 200);
        assertNear(child.convertToWorldSpace(Vec2.ZERO), 150, 180);
        assertNear(child.convertToWorldSpaceAR(Vec2.ZERO), 170, 160);
        assertNear(child.convertToNodeSpace(new Vec2(170, 160)), 10, 10);
        assertNear(child.convertToNodeSpaceAR(new Vec2(150, 180)), -10, -10);
    }

    @Test
    void boundingBoxIsUprightAndLeavesChildrenOut() {
        Node node = box(true, 100, 50);
        node.addChild(box(false, 900, 900));
        node.setAnchorPoint(0.5f, 0.5f);
        node.setRotation(90);
        node.setScale(-2, 1);

        Rect box = node.getBoundingBox();
        assertNear(box.origin(), -25, -100);
        assertNear(new Vec2(box.width(), box.height()), 50, 200);
    }

    @Test
    void poseSurvivesLeavingTheSceneWhileAnotherNodeTakesItsPlace() {
        Node node = box(true, 10, 10);
        node.setPosition(3, 4);
        node.setRotation(400);
        node.setScale(2, 3);
        node.setSkewY(5);
        node.setIgnoreAnchorPointForPosition(true);
        AffineTransform before = node.getNodeToParentTransform();

        node.removeFromParent();
        Node successor = add();
        step(1);
        add(node);

        assertThat(successor.getNodeToParentTransform().apply(new Vec2(1, 2))).isEqualTo(new Vec2(1, 2));
        assertThat(node.getNodeToParentTransform()).isEqualTo(before);
        assertThat(node.getRotation()).isEqualTo(400);
        assertThat(node.isIgnoreAnchorPointForPosition()).isTrue();
    }

    @Test
    void nodeOfNoScaleIsNeverHit() {
        Node node = box(true, 10, 10);
        assertThat(node.hitTest(Vec2.ZERO)).isTrue();
        node.setScale(0);
        assertThat(node.hitTest(Vec2.ZERO)).isFalse();
    }

    private Node box(boolean running, float width, float height) {
        Node node = running ? add() : new Node();
        node.setContentSize(width, height);
        return node;
    }

    private static void assertMatrix(Node node, double a, double b, double c, double d, double x, double y) {
        AffineTransform m = node.getNodeToParentTransform();
        assertNear(new Vec2(m.a(), m.b()), a, b);
        assertNear(new Vec2(m.c(), m.d()), c, d);
        assertNear(new Vec2(m.tx(), m.ty()), x, y);
    }
}
