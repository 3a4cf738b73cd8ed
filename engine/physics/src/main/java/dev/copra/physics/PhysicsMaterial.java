package dev.copra.physics;

import dev.copra.annotations.Scriptable;

/**
 * What a shape is made of. Where two touch, their restitutions are multiplied, and so are their frictions.
 *
 * @param density the mass of a square point
 * @param restitution the share of its speed that a bounce keeps
 * @param friction 0 for ice, about 1 for rubber
 */
@Scriptable(value = "cc", properties = false)
public record PhysicsMaterial(float density, float restitution, float friction) {
    /** As in cocos2d-x: a density of 0.1, a restitution of 0.5 and a friction of 0.5. */
    public static final PhysicsMaterial DEFAULT = new PhysicsMaterial(0.1f, 0.5f, 0.5f);

    /** Refuses negative values. */
    public PhysicsMaterial {
        Units.notNegative("density", density);
        Units.notNegative("restitution", restitution);
        Units.notNegative("friction", friction);
    }
}
