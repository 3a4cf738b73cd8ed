package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes animations of an Aseprite file's timeline and its tags. */
final class AsepriteTags {
    private static final int MAX_REPEAT = 65_535;

    private final List<Clip.Step> timeline = new ArrayList<>();

    /** The shortest frame's seconds, so that an even animation has frames of one unit. */
    private final float delayPerUnit;

    private int stepCount;

    AsepriteTags(List<Sheet.Frame> frames, List<Value> durations) {
        int shortest = Integer.MAX_VALUE;
        for (Value duration : durations) {
            shortest = Math.min(shortest, Math.max(1, duration.asIntBetween(0, Integer.MAX_VALUE)));
        }
        delayPerUnit = shortest / 1000f;
        for (int i = 0; i < frames.size(); i++) {
            Sheet.Frame frame = frames.get(i);
            float units = durations.get(i).asFloat() / shortest;
            timeline.add(new Clip.Step(frame.names().get(0), frame, units, Map.of(), frame.place()));
        }
    }

    List<Clip> clips(Value top) {
        List<Clip> clips = new ArrayList<>();
        clips.add(new Clip(List.of(SheetFiles.title(top)), timeline, delayPerUnit, 1, false));
        for (Value tag : top.get("meta").get("frameTags").asListOrEmpty()) {
            clips.add(clip(SheetFiles.clipNames(top, tag.get("name").asString()), tag));
        }
        return clips;
    }

    private Clip clip(List<String> names, Value tag) {
        int first = tag.get("from").asIntBetween(0, timeline.size() - 1);
        int last = tag.get("to").asIntBetween(first, timeline.size() - 1);
        int repeat = tag.has("repeat") ? tag.get("repeat").asIntBetween(0, MAX_REPEAT) : 0;
        String direction = tag.get("direction").asString("forward");
        if (!direction.matches("forward|reverse|pingpong|pingpong_reverse")) {
            throw tag.get("direction").expected("forward, reverse, pingpong or pingpong_reverse");
        }
        int span = last - first;
        boolean bounces = direction.startsWith("pingpong") && span > 0;
        // Aseprite counts each way as a repeat. With no count, a bounce stops short of its start, so that it loops.
        long count = !bounces ? span + 1 : repeat == 0 ? 2L * span : (long) repeat * span + 1;
        if (count > Clip.MAX_STEPS - stepCount) {
            throw tag.error("the tags have more frames in all than the limit of " + Clip.MAX_STEPS);
        }
        stepCount += (int) count;
        List<Clip.Step> steps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int along = bounces ? span - Math.abs(i % (2 * span) - span) : i;
            steps.add(timeline.get(direction.endsWith("reverse") ? last - along : first + along));
        }
        return new Clip(names, steps, delayPerUnit, bounces ? 1 : Math.max(1, repeat), false);
    }
}
