package dev.copra.render;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** One picture of an {@link Animation}, how long it shows, and what the game is told when it does. */
@Scriptable(value = "cc", properties = false)
public final class AnimationFrame {
    private SpriteFrame spriteFrame;
    private float delayUnits;
    private Map<String, Object> userInfo = Map.of();

    /** Creates a frame that shows for so many of its animation's units. */
    @Create
    public AnimationFrame(SpriteFrame spriteFrame, float delayUnits) {
        this(spriteFrame, delayUnits, Map.of());
    }

    /** Creates a frame that is announced as it shows, unless the user info is empty. */
    @Create
    public AnimationFrame(SpriteFrame spriteFrame, float delayUnits, Map<String, ?> userInfo) {
        this.spriteFrame = checked(spriteFrame);
        setDelayUnits(delayUnits);
        setUserInfo(userInfo);
    }

    /** Returns the picture. */
    public SpriteFrame getSpriteFrame() {
        return spriteFrame;
    }

    /** Sets the picture. */
    public void setSpriteFrame(SpriteFrame spriteFrame) {
        this.spriteFrame = checked(spriteFrame);
    }

    /** Returns for how many of its animation's units the frame shows. */
    public float getDelayUnits() {
        return delayUnits;
    }

    /** Sets for how many of its animation's units the frame shows. */
    public void setDelayUnits(float delayUnits) {
        this.delayUnits = Animation.checkedDelay(delayUnits);
    }

    /** Returns what is announced as the frame shows. The map cannot be changed. */
    public Map<String, Object> getUserInfo() {
        return userInfo;
    }

    /** Sets what is announced as the frame shows, to a copy of a map. If it is empty, nothing is. */
    public void setUserInfo(Map<String, ?> userInfo) {
        this.userInfo = userInfo.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(userInfo));
    }

    /** Returns a copy. */
    @Override
    public AnimationFrame clone() {
        return new AnimationFrame(spriteFrame, delayUnits, userInfo);
    }

    private static SpriteFrame checked(SpriteFrame frame) {
        return Objects.requireNonNull(
                frame, "An animation's frame is null. SpriteFrameCache.requireSpriteFrame tells which name is wrong.");
    }
}
