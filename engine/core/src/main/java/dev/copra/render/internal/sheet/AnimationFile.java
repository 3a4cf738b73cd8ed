package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an animation plist of format 1 or 2 says.
 *
 * @param sheets the mentions of the sprite sheets that it needs
 */
public record AnimationFile(List<Value> sheets, List<Clip> clips) {
    /** Tells whether a plist is meant as one. */
    public static boolean isOne(Value top) {
        return top.isDictionary() && top.has("animations") && !top.has("frames");
    }

    public static AnimationFile read(Value top) {
        if (!isOne(top)) {
            throw top.error(
                    SheetFiles.isSheet(top)
                            ? "it is a sprite sheet; load it with SpriteFrameCache.addSpriteFramesWithFile"
                            : "it is not an animation file, as it has no \"animations\"");
        }
        Value properties = top.get("properties");
        int format = properties.has("format") ? properties.get("format").asIntBetween(1, 2) : 1;
        Value animations = top.get("animations");
        List<Clip> clips = new ArrayList<>();
        for (String name : animations.keys()) {
            clips.add(format == 1 ? first(name, animations.get(name)) : second(name, animations.get(name)));
        }
        return new AnimationFile(properties.get("spritesheets").asListOrEmpty(), clips);
    }

    private static Clip first(String name, Value animation) {
        List<Clip.Step> steps = new ArrayList<>();
        for (Value frame : animation.get("frames").asList()) {
            steps.add(new Clip.Step(frame.asString(), null, 1, Map.of(), frame));
        }
        return new Clip(List.of(name), steps, delay(animation.get("delay")), 1, false);
    }

    private static Clip second(String name, Value animation) {
        List<Clip.Step> steps = new ArrayList<>();
        for (Value frame : animation.get("frames").asList()) {
            Value spriteFrame = frame.get("spriteframe");
            float units = frame.has("delayUnits") ? delay(frame.get("delayUnits")) : 1;
            steps.add(new Clip.Step(
                    spriteFrame.asString(), null, units, userInfo(frame.get("notification")), spriteFrame));
        }
        return new Clip(
                List.of(name),
                steps,
                delay(animation.get("delayPerUnit")),
                animation.has("loops") ? animation.get("loops").asIntBetween(-1, Integer.MAX_VALUE) : 1,
                animation.get("restoreOriginalFrame").asBoolean(false));
    }

    private static Map<String, Object> userInfo(Value notification) {
        Map<String, Object> info = new LinkedHashMap<>();
        for (String key : notification.exists() ? notification.keys() : List.<String>of()) {
            Object value = notification.get(key).toJava();
            if (value != null) {
                info.put(key, value);
            }
        }
        return info;
    }

    private static float delay(Value value) {
        float delay = value.asFloat();
        if (delay < 0 || delay > 1e9f) {
            throw value.expected("a number from 0 to 1e9");
        }
        return delay;
    }
}
