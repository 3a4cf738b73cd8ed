package dev.copra.bench.copra;

import dev.copra.action.MoveBy;
import dev.copra.action.RepeatForever;
import dev.copra.action.RotateBy;
import dev.copra.action.Sequence;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.bench.SceneKind;
import dev.copra.bench.Workload;
import dev.copra.render.Texture2D;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** The scenes that are made of sprites. */
@GameNode
final class SpriteField extends Node {
    private final Workload workload;
    private final Texture2D[] textures;
    private final Queue<Node> oldestFirst = new ArrayDeque<>();
    private int sprites;
    private int nestedNodes;

    SpriteField(Workload workload) {
        this.workload = workload;
        textures = new Texture2D[workload.textureCount()];
        Arrays.setAll(textures, number -> BenchmarkScene.texture(workload, number));
    }

    @OnReady
    void populate() {
        while (sprites < workload.count()) {
            spawn();
        }
    }

    @OnUpdate
    void churn() {
        for (int i = workload.churnPerFrame(); i > 0; i--) {
            oldestFirst.remove().removeFromParent();
            spawn();
        }
    }

    private void spawn() {
        Node node = workload.scene() == SceneKind.NESTED ? nextNested(0) : nextSprite();
        addChild(node);
        if (workload.scene() == SceneKind.CHURN) {
            oldestFirst.add(node);
        }
    }

    private Sprite nextSprite() {
        int number = sprites++;
        int textureNumber = workload.textureOf(number);
        Texture2D texture = textures[textureNumber];
        Sprite sprite = switch (workload.scene()) {
            case UPDATE -> new MovingSprite(texture, workload.moveX(number), workload.moveY(number));
            case SORTED -> new SortedSprite(texture, workload.moveX(number), workload.moveY(number));
            case MIXED -> new MixedSprite(texture, workload, number);
            default -> new Sprite(texture);
        };
        sprite.setScale((float) Workload.SPRITE_SIZE / workload.textureSize(textureNumber));
        sprite.setPosition(workload.x(number), workload.y(number));
        if (workload.runsActions(number)) {
            float x = workload.moveX(number);
            float y = workload.moveY(number);
            float seconds = workload.moveSeconds(number);
            sprite.runAction(new RepeatForever(new Sequence(new MoveBy(seconds, x, y), new MoveBy(seconds, -x, -y))));
        }
        return sprite;
    }

    private Node nextNested(int depth) {
        int number = nestedNodes++;
        Node node = depth == Workload.GROUP_DEPTH ? nextSprite() : nextGroup(number, depth);
        node.setPosition(workload.nestedX(number, depth), workload.nestedY(number, depth));
        return node;
    }

    private Node nextGroup(int number, int depth) {
        Node group = new Node();
        // Copra counts angles clockwise.
        group.setRotation(-Workload.START_DEGREES);
        group.runAction(new RepeatForever(new RotateBy(workload.moveSeconds(number), -workload.turnDegrees(number))));
        for (int i = 0; i < Workload.GROUP_CHILDREN && sprites < workload.count(); i++) {
            group.addChild(nextNested(depth + 1));
        }
        return group;
    }
}
