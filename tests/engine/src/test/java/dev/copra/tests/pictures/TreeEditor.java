package dev.copra.tests.pictures;

import dev.copra.action.FadeTo;
import dev.copra.action.MoveBy;
import dev.copra.action.RemoveSelf;
import dev.copra.action.RotateBy;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.platform.Image;
import dev.copra.render.BlendFunc;
import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Edits a running tree at random, and copies it through the public getters. */
final class TreeEditor {
    private static final List<Image> IMAGES = List.of(
            Art.quarters(16, 16),
            Art.quarters(31, 9),
            Art.image(20, 20, (x, y) -> 0x40c0ff00 | x * 12),
            Art.quarters(520, 6),
            Art.solid(7, 25, Art.WHITE));
    private static final List<String> TEXTS = List.of("", "7", "Hi there", "two\nlines", "a rather longer text 0123");

    private final TestGame game;
    private final Random random;
    private final Node root = new Node();

    /** On screen or not: removed nodes go on being edited, and may come back. */
    private final List<Node> nodes = new ArrayList<>();

    private final List<Texture2D> textures = new ArrayList<>();
    private final BitSet aliased = new BitSet();

    /** Keeps the children in order of arrival, apart from the engine's own bookkeeping. */
    private final List<Node> arrivals = new ArrayList<>();

    TreeEditor(TestGame game, Random random) {
        this.game = game;
        this.random = random;
        game.show(new Scene()).addChild(root);
        for (Image image : IMAGES) {
            textures.add(game.director().getTextureCache().addImage(image, "image" + textures.size()));
        }
        add();
    }

    void edit(int times) {
        for (int i = 0; i < times; i++) {
            Node node = pick(nodes);
            switch (random.nextInt(20)) {
                case 0, 1, 2 -> add();
                case 3 -> node.removeFromParentAndCleanup(random.nextBoolean());
                case 4, 5 -> adopt(node);
                case 6 -> reorder(node);
                case 7 -> node.setGlobalZOrder(random.nextInt(3) - 1);
                case 8 -> node.setVisible(!node.isVisible() || random.nextBoolean());
                case 9, 10 -> transform(node);
                case 11 -> recolor(node);
                case 12, 13, 14 -> changeContent(node);
                case 15 -> changeTextures();
                case 16 ->
                    node.runAction(pick(List.of(
                            new MoveBy(0.1f, between(-20, 20), 9),
                            new RotateBy(0.2f, between(0, 90)),
                            new FadeTo(0.1f, 180),
                            new Sequence(new ScaleTo(0.05f, between(0.7f, 1.4f)), new RemoveSelf()))));
                default -> game.step();
            }
        }
    }

    /** Builds the tree again, with textures of its own, in the calling thread's game. */
    Node copy() {
        Map<Texture2D, Texture2D> copies = new HashMap<>();
        for (int i = 0; i < textures.size(); i++) {
            Texture2D copy = new Texture2D(IMAGES.get(i));
            copy.setRepeating(textures.get(i).isRepeating());
            if (textures.get(i).hasMipmaps()) {
                copy.generateMipmap();
            }
            if (aliased.get(i)) {
                copy.setAliasTexParameters();
            }
            copies.put(textures.get(i), copy);
        }
        return NodeCopier.copy(root, arrivals, copies);
    }

    private void add() {
        Node node = switch (random.nextInt(6)) {
            case 0 -> new Node();
            case 1 -> new LayerColor(new Color4B(200, 90, 30, 150), 25, 15);
            case 2 -> new Label(pick(TEXTS), 12);
            default -> new Sprite(pick(textures));
        };
        adopt(node);
        nodes.add(node);
    }

    private void adopt(Node node) {
        node.removeFromParentAndCleanup(false);
        Node parent = nodes.isEmpty() ? root : pick(nodes);
        boolean nested = parent.isRunning() && !parent.equals(root) && random.nextBoolean();
        node.setPosition(between(0, nested ? 30 : 160), between(0, nested ? 30 : 120));
        (nested ? parent : root).addChild(node, random.nextInt(3) - 1);
        arrive(node);
    }

    private void reorder(Node node) {
        if (node.getParent() != null) {
            node.getParent().reorderChild(node, random.nextInt(5) - 2);
            arrive(node);
        }
    }

    private void arrive(Node node) {
        arrivals.remove(node);
        arrivals.add(node);
    }

    private void transform(Node node) {
        switch (random.nextInt(7)) {
            case 0 -> node.setPositionX(node.getPositionX() + between(-9, 9));
            case 1 -> node.setRotation(between(0, 360));
            case 2 -> node.setScale(between(-1.5f, 1.5f), between(0.5f, 1.5f));
            case 3 -> node.setSkewX(between(-30, 30));
            case 4 -> node.setAnchorPoint(between(0, 1), between(0, 1));
            case 5 -> node.setIgnoreAnchorPointForPosition(random.nextBoolean());
            default -> node.setContentSize(between(5, 40), between(5, 40));
        }
    }

    private void recolor(Node node) {
        switch (random.nextInt(4)) {
            case 0 -> node.setColor(new Color3B(random.nextInt(256), 255, random.nextInt(256)));
            case 1 -> node.setOpacity(100 + random.nextInt(156));
            case 2 -> node.setCascadeColorEnabled(!node.isCascadeColorEnabled());
            default -> node.setCascadeOpacityEnabled(!node.isCascadeOpacityEnabled());
        }
    }

    private void changeContent(Node node) {
        if (node instanceof Sprite sprite) {
            switch (random.nextInt(5)) {
                case 0 -> sprite.initWithTexture(pick(textures));
                case 1 -> sprite.setTexture(pick(textures));
                case 2 ->
                    sprite.initWithTexture(pick(textures), new Rect(2, 1, between(2, 20), 5), random.nextBoolean());
                case 3 -> sprite.setFlippedX(!sprite.isFlippedX());
                default -> sprite.setBlendFunc(pick(List.of(BlendFunc.ADDITIVE, BlendFunc.ALPHA_PREMULTIPLIED)));
            }
        } else if (node instanceof Label label) {
            switch (random.nextInt(4)) {
                case 0 -> label.setFontSize(between(8, 20));
                case 1 -> label.setMaxLineWidth(40 * random.nextInt(3));
                default -> label.setString(pick(TEXTS));
            }
        }
    }

    private void changeTextures() {
        int index = random.nextInt(textures.size());
        Texture2D texture = textures.get(index);
        switch (random.nextInt(8)) {
            case 0 -> texture.generateMipmap();
            case 1 -> texture.setRepeating(!texture.isRepeating());
            case 2 -> game.director().getTextureCache().removeUnusedTextures();
            case 3 -> game.director().getTextureCache().removeTexture(texture);
            case 4, 5 -> {
                aliased.set(index);
                texture.setAliasTexParameters();
            }
            default -> {
                aliased.clear(index);
                texture.setAntiAliasTexParameters();
            }
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private float between(float least, float most) {
        return least + random.nextFloat() * (most - least);
    }
}
