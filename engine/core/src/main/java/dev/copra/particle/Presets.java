package dev.copra.particle;

import dev.copra.math.Size;
import dev.copra.scene.internal.Stage;

/** What the ready-made systems have in common. */
final class Presets {
    private Presets() {}

    /** Centres a system across the design, at a fraction of its height plus some points, and returns its emitter. */
    static Emitter place(ParticleSystem system, float up, float plus) {
        Size design = Stage.current().viewport.design();
        system.setPosition(design.width() / 2, design.height() * up + plus);
        system.setEndSize(ParticleSystem.START_SIZE_EQUAL_TO_END_SIZE);
        return system.emitter();
    }
}
