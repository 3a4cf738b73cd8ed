package dev.copra.render;

import dev.copra.annotations.Service;
import dev.copra.asset.AssetException;
import dev.copra.platform.internal.GameThread;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps sprite frames by name. */
@Service
public final class SpriteFrameCache {
    private final GameThread thread;
    private final Map<String, SpriteFrame> framesByName = new HashMap<>();

    /** For the engine. A game asks the Director for its cache. */
    public SpriteFrameCache(GameThread thread) {
        this.thread = thread;
    }

    /** Keeps a frame under a name, in place of any that had it. */
    public void addSpriteFrame(SpriteFrame frame, String name) {
        thread.check();
        framesByName.put(name, frame);
    }

    /** Returns the frame of a name, or null. */
    public @Nullable SpriteFrame getSpriteFrameByName(String name) {
        thread.check();
        return framesByName.get(name);
    }

    /**
     * Returns the frame of a name.
     *
     * @throws AssetException if there is none
     */
    public SpriteFrame requireSpriteFrame(String name) {
        SpriteFrame frame = getSpriteFrameByName(name);
        if (frame == null) {
            throw new AssetException("There is no sprite frame \"" + name + "\" among the " + framesByName.size()
                    + " in the SpriteFrameCache. Add it there before a sprite asks for it.");
        }
        return frame;
    }

    /** Forgets the frame of a name. */
    public void removeSpriteFrameByName(String name) {
        thread.check();
        framesByName.remove(name);
    }

    /** Forgets the frames of a texture. */
    public void removeSpriteFramesFromTexture(Texture2D texture) {
        thread.check();
        framesByName.values().removeIf(frame -> frame.getTexture().equals(texture));
    }

    /** Forgets every frame. */
    public void removeSpriteFrames() {
        thread.check();
        framesByName.clear();
    }
}
