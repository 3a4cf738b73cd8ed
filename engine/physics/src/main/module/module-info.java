module dev.copra.physics {
    requires transitive dev.copra.engine;
    requires org.dyn4j;

    exports dev.copra.physics;

    provides dev.copra.script.internal.ClassList with dev.copra.physics.internal.PhysicsClasses;
}
