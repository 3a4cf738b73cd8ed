package dev.copra.tests.pictures;

import dev.copra.render.Texture2D;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;
import java.util.List;
import java.util.Map;

/** Builds a node again from what its getters say. */
final class NodeCopier {
    private NodeCopier() {}

    static Node copy(Node node, List<Node> arrivals, Map<Texture2D, Texture2D> textures) {
        Node copy = copyContent(node, textures);
        copy.setContentSize(node.getContentSize());
        copy.setAnchorPoint(node.getAnchorPoint());
        copy.setIgnoreAnchorPointForPosition(node.isIgnoreAnchorPointForPosition());
        copy.setPosition(node.getPosition());
        copy.setRotation(node.getRotation());
        copy.setScale(node.getScaleX(), node.getScaleY());
        copy.setSkewX(node.getSkewX());
        copy.setVisible(node.isVisible());
        copy.setColor(node.getColor());
        copy.setOpacity(node.getOpacity());
        copy.setCascadeColorEnabled(node.isCascadeColorEnabled());
        copy.setCascadeOpacityEnabled(node.isCascadeOpacityEnabled());
        copy.setGlobalZOrder(node.getGlobalZOrder());
        for (Node child : arrivals) {
            if (node.equals(child.getParent())) {
                copy.addChild(copy(child, arrivals, textures), child.getLocalZOrder());
            }
        }
        return copy;
    }

    private static Node copyContent(Node node, Map<Texture2D, Texture2D> textures) {
        if (node instanceof Sprite sprite) {
            Sprite copy = new Sprite();
            copy.initWithTexture(
                    textures.get(sprite.getTexture()), sprite.getTextureRect(), sprite.isTextureRectRotated());
            copy.setFlippedX(sprite.isFlippedX());
            copy.setBlendFunc(sprite.getBlendFunc());
            return copy;
        }
        if (node instanceof Label label) {
            Label copy = new Label(label.getString(), label.getFontSize());
            copy.setMaxLineWidth(label.getMaxLineWidth());
            return copy;
        }
        return node instanceof LayerColor ? new LayerColor() : new Node();
    }
}
