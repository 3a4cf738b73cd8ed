package dev.copra.samples.platformer;

import dev.copra.annotations.GameNode;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;

/** The goal. */
@GameNode
class Flag extends Actor {
    Flag(Rect place) {
        super("flag", new Vec2(place.getMidX(), place.getMinY()));
        setAnchorPoint(0.5f, 0);
        addSensor(4, 32);
    }
}
