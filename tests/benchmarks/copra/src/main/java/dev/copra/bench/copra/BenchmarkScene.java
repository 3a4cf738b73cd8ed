package dev.copra.bench.copra;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.annotations.OnUpdate;
import dev.copra.app.Director;
import dev.copra.bench.Footprint;
import dev.copra.bench.FrameMeter;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import dev.copra.math.Color4F;
import dev.copra.particle.ParticleSystem;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.Scene;

/** One workload, and the meter that ends the game. */
@GameScene
final class BenchmarkScene extends Scene {
    private final Workload workload;
    private final FrameMeter meter;
    private final Footprint.Meter footprint = new Footprint.Meter();

    BenchmarkScene(Trial trial) {
        workload = trial.workload();
        meter = new FrameMeter(trial);
    }

    static Texture2D texture(Workload workload, int number) {
        int size = workload.textureSize(number);
        return new Texture2D(new Image(size, size, workload.texturePixels(number)));
    }

    @OnReady
    void populate() {
        addChild(
                switch (workload.scene()) {
                    case TILEMAP -> new ScrollingMap(workload);
                    case PARTICLES -> particles();
                    case LABELS -> new LabelField(workload);
                    default -> new SpriteField(workload);
                });
    }

    @OnUpdate
    void measure(Director director) {
        footprint.tick();
        if (meter.tick()) {
            System.out.println(meter.result().toLine());
            director.end();
        }
    }

    private ParticleSystem particles() {
        ParticleSystem system = new ParticleSystem(workload.count());
        system.setTexture(texture(workload, 0));
        system.setPosition(Workload.WIDTH / 2f, Workload.HEIGHT / 2f);
        system.setPosVar(system.getPosition());
        system.setEmissionRate(workload.count());
        system.setLife(1);
        system.setAngleVar(180);
        system.setSpeed(Workload.PARTICLE_SPEED);
        system.setStartSize(Workload.SPRITE_SIZE);
        system.setEndSize(Workload.SPRITE_SIZE / 2f);
        system.setEndColor(new Color4F(1, 0.5f, 0.5f, 0.5f));
        return system;
    }
}
