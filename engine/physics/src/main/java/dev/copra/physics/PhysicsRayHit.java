package dev.copra.physics;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/**
 * Where a ray first meets a shape.
 *
 * @param normal the direction out of the shape at that point
 * @param fraction how far along the ray the point is, from 0 to 1
 */
@Scriptable(value = "cc", properties = false)
public record PhysicsRayHit(Node node, PhysicsShape shape, Vec2 point, Vec2 normal, float fraction) {}
