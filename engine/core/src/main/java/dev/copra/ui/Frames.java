package dev.copra.ui;

import dev.copra.math.Color3B;
import dev.copra.math.Rect;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/** Finds the pictures that widgets are skinned with. */
final class Frames {
    private Frames() {}

    /** Returns an image file as a frame, or for {@code #name} that frame of a loaded sheet. */
    static SpriteFrame named(Node user, String name) {
        if (name.startsWith("#")) {
            return user.getService(SpriteFrameCache.class).requireSpriteFrame(name.substring(1));
        }
        Texture2D texture = user.getService(TextureCache.class).addImage(name);
        return new SpriteFrame(texture, texture.getBounds());
    }

    /** As {@link #named}, but gives null for a name that is null or empty. */
    static @Nullable SpriteFrame optional(Node user, @Nullable String name) {
        return name == null || name.isEmpty() ? null : named(user, name);
    }

    /** Makes a sprite show a frame in place of a default shape. */
    static void show(Scale9Sprite sprite, SpriteFrame frame, boolean sliced, Rect capInsets) {
        sprite.initWithSpriteFrame(frame, capInsets);
        sprite.setScale9Enabled(sliced);
        sprite.setColor(Color3B.WHITE);
    }
}
