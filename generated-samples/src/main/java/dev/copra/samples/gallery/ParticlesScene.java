package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnTap;
import dev.copra.event.Touch;
import dev.copra.particle.ParticleExplosion;
import dev.copra.particle.ParticleFire;
import dev.copra.particle.ParticleFireworks;
import dev.copra.particle.ParticleFlower;
import dev.copra.particle.ParticleGalaxy;
import dev.copra.particle.ParticleMeteor;
import dev.copra.particle.ParticleSmoke;
import dev.copra.particle.ParticleSun;
import dev.copra.particle.ParticleSystem;
import dev.copra.scene.Scene;

/** Ready-made particle systems, and one from a file. A tap sets off an explosion. */
@GameScene
class ParticlesScene extends Scene {
    @OnReady
    void populate() {
        show(new ParticleFire(), 130, 70);
        show(new ParticleSmoke(), 330, 70);
        show(new ParticleFireworks(500), 560, 40);
        show(new ParticleMeteor(), 870, 90);
        show(new ParticleGalaxy(), 150, 440);
        show(new ParticleSun(), 350, 440);
        show(new ParticleFlower(), 550, 440);
        show(new ParticleSystem("gallery/particles/vortex.plist"), 810, 440);
    }

    @OnTap
    void explode(Touch touch) {
        ParticleSystem explosion = new ParticleExplosion(200);
        explosion.setAutoRemoveOnFinish(true);
        explosion.setPosition(touch.getLocation());
        addChild(explosion);
    }

    private void show(ParticleSystem system, float x, float y) {
        system.setPosition(x, y);
        addChild(system);
        system.simulate(3);
    }
}
