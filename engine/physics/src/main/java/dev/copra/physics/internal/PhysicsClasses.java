package dev.copra.physics.internal;

import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsContact;
import dev.copra.physics.PhysicsJointDistance;
import dev.copra.physics.PhysicsJointFixed;
import dev.copra.physics.PhysicsJointLimit;
import dev.copra.physics.PhysicsJointPin;
import dev.copra.physics.PhysicsJointSlider;
import dev.copra.physics.PhysicsJointSpring;
import dev.copra.physics.PhysicsMaterial;
import dev.copra.physics.PhysicsRayHit;
import dev.copra.physics.PhysicsShapeBox;
import dev.copra.physics.PhysicsShapeCircle;
import dev.copra.physics.PhysicsShapeEdgeBox;
import dev.copra.physics.PhysicsShapeEdgeSegment;
import dev.copra.physics.PhysicsWorld;
import dev.copra.script.internal.ClassList;
import java.util.List;

/** The classes that scripts have in a game with physics. Those that they extend come along. */
public final class PhysicsClasses implements ClassList {
    /** For the service loader. */
    public PhysicsClasses() {}

    @Override
    public List<Class<?>> classes() {
        return List.of(
                PhysicsBody.class,
                PhysicsContact.class,
                PhysicsJointDistance.class,
                PhysicsJointFixed.class,
                PhysicsJointLimit.class,
                PhysicsJointPin.class,
                PhysicsJointSlider.class,
                PhysicsJointSpring.class,
                PhysicsMaterial.class,
                PhysicsRayHit.class,
                PhysicsShapeBox.class,
                PhysicsShapeCircle.class,
                PhysicsShapeEdgeBox.class,
                PhysicsShapeEdgeSegment.class,
                PhysicsWorld.class);
    }
}
