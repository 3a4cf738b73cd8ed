package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An animation as a file describes it. */
public record Clip(List<String> names, List<Step> steps, float delayPerUnit, int loops, boolean restores) {
    /** The most steps in all the animations that one sheet's tags give. */
    public static final int MAX_STEPS = 1_000_000;

    /**
     * One frame of an animation.
     *
     * @param frame the frame of that name, where the same sheet has it; an Aseprite file's names need not be unique
     */
    public record Step(
            String frameName,
            Sheet.@Nullable Frame frame,
            float delayUnits,
            Map<String, Object> userInfo,
            Place place) {}
}
