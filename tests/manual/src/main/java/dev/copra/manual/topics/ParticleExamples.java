package dev.copra.manual.topics;

import dev.copra.particle.ParticleSystem;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;

class ParticleExamples extends Scene {
    void explode(Node ship) {
        ParticleSystem sparks = new ParticleSystem("sparks.plist"); // or new ParticleFire()
        sparks.setPosition(ship.getPosition());
        sparks.setAutoRemoveOnFinish(true);
        addChild(sparks);
    }
}
