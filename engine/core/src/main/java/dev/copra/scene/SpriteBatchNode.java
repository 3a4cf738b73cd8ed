package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.render.BlendFunc;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import org.jspecify.annotations.Nullable;

/** A plain group, for games written for cocos2d. Sprites are batched wherever they are, so it costs and saves nothing. */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class SpriteBatchNode extends Node {
    private @Nullable Texture2D texture;
    private BlendFunc blendFunc = BlendFunc.ALPHA_PREMULTIPLIED;

    /** Creates a group with no texture. */
    @Create
    public SpriteBatchNode() {}

    /** Creates a group with the texture of a file. */
    public SpriteBatchNode(String filename) {
        initWithFile(filename);
    }

    /** Creates a group with a texture. */
    public SpriteBatchNode(Texture2D texture) {
        this.texture = texture;
    }

    /** Takes the texture of a file. */
    @Create
    public final void initWithFile(String filename) {
        texture = getService(TextureCache.class).addImage(filename);
    }

    /** Takes a texture. */
    @Create
    public final void initWithTexture(Texture2D texture) {
        this.texture = texture;
    }

    /** Returns the texture that the group was given. Its children may have any. */
    public final @Nullable Texture2D getTexture() {
        return texture;
    }

    /** Returns the blending that sprites get here. */
    public final BlendFunc getBlendFunc() {
        return blendFunc;
    }

    /** Gives a blending to the sprites among the children, and to those added later. */
    public final void setBlendFunc(BlendFunc blendFunc) {
        this.blendFunc = blendFunc;
        for (Node child : getChildren()) {
            blend(child);
        }
    }

    @Override
    final void adopt(Node child) {
        if (!blendFunc.equals(BlendFunc.ALPHA_PREMULTIPLIED)) {
            blend(child);
        }
    }

    private void blend(Node child) {
        if (child instanceof Sprite sprite) {
            sprite.setBlendFunc(blendFunc);
        }
    }
}
