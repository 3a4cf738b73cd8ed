package dev.copra.app;

import dev.copra.asset.internal.Names;
import dev.copra.audio.internal.Mixer;
import dev.copra.math.Rect;
import dev.copra.particle.ParticleCache;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.scene.internal.Stage;
import dev.copra.text.internal.FontCache;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Brings a changed asset into the caches, and pictures also into the sprites that show them. */
final class AssetReloading {
    static final Set<String> IMAGES = Set.of("png", "jpg", "jpeg");
    static final Set<String> OTHERS = Set.of("plist", "json", "wav", "ogg", "mp3", "fnt");

    private final Stage stage;
    private final SceneStack scenes;

    AssetReloading(Stage stage, SceneStack scenes) {
        this.stage = stage;
        this.scenes = scenes;
    }

    /** Returns whether the file was read again at once. Others are only forgotten, and read at their next use. */
    boolean reload(String path) {
        switch (Names.extension(path)) {
            case "plist", "json" -> {
                stage.services.get(ParticleCache.class).purgeCachedData();
                return reloadSheet(path);
            }
            case "wav", "ogg", "mp3" -> {
                Mixer mixer = stage.services.get(Mixer.class);
                mixer.effects.unload(path);
                mixer.unloadUnused();
            }
            case "fnt" -> stage.services.get(FontCache.class).purge();
            default -> {
                return reloadImage(path);
            }
        }
        return false;
    }

    private boolean reloadImage(String path) {
        TextureCache cache = stage.services.get(TextureCache.class);
        Texture2D before = cache.getTextureForKey(path);
        if (before == null) {
            return false;
        }
        Texture2D after = cache.reloadTexture(path);
        forEachSprite(sprite -> {
            if (!after.equals(before) && before.equals(sprite.getTexture())) {
                boolean showsAll = sprite.getTextureRect().equals(before.getBounds());
                sprite.setTexture(after);
                if (showsAll) {
                    sprite.setTextureRect(after.getBounds());
                }
            }
        });
        return true;
    }

    private boolean reloadSheet(String path) {
        SpriteFrameCache cache = stage.services.get(SpriteFrameCache.class);
        Map<String, SpriteFrame> old = new HashMap<>();
        cache.getSpriteFrameNames().forEach(name -> old.put(name, cache.requireSpriteFrame(name)));
        if (!cache.reloadTexture(path)) {
            return false;
        }
        old.entrySet().removeIf(entry -> entry.getValue().equals(cache.getSpriteFrameByName(entry.getKey())));
        forEachSprite(sprite -> {
            for (Map.Entry<String, SpriteFrame> entry : old.entrySet()) {
                SpriteFrame after = cache.getSpriteFrameByName(entry.getKey());
                if (after != null && shows(sprite, entry.getValue(), after.getTexture())) {
                    sprite.setSpriteFrame(after);
                    return;
                }
            }
        });
        return true;
    }

    /** A sheet's image is reloaded before the sheet, so the sprite may have the new texture already, or even all of it. */
    private static boolean shows(Sprite sprite, SpriteFrame frame, Texture2D newTexture) {
        Rect rect = frame.getRect();
        Texture2D texture = frame.getTexture();
        if (!newTexture.equals(sprite.getTexture())) {
            return texture.equals(sprite.getTexture()) && rect.equals(sprite.getTextureRect());
        }
        Rect shown = rect.equals(texture.getBounds()) ? newTexture.getBounds() : rect;
        return shown.equals(sprite.getTextureRect());
    }

    private void forEachSprite(Consumer<Sprite> action) {
        scenes.all().forEach(scene -> visit(scene, action));
    }

    private static void visit(Node node, Consumer<Sprite> action) {
        if (node instanceof Sprite sprite) {
            action.accept(sprite);
        }
        node.getChildren().forEach(child -> visit(child, action));
    }
}
