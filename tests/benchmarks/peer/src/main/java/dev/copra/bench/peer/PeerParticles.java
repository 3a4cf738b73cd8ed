package dev.copra.bench.peer;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import dev.copra.bench.Workload;

/** One emitter that fills the screen. */
final class PeerParticles implements PeerScene {
    private final SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
    private final ParticleEmitter emitter = new ParticleEmitter();

    PeerParticles(Workload workload) {
        float[] startAndEnd = {0, 1};
        emitter.setMaxParticleCount(workload.count());
        emitter.setSprites(Array.with(new Sprite(PeerSprites.texture(workload, 0))));
        emitter.setContinuous(true);
        emitter.setAdditive(false);
        emitter.setPosition(Workload.WIDTH / 2f, Workload.HEIGHT / 2f);
        emitter.getSpawnShape().setShape(ParticleEmitter.SpawnShape.square);
        emitter.getSpawnWidth().setHigh(Workload.WIDTH);
        emitter.getSpawnHeight().setHigh(Workload.HEIGHT);
        emitter.getDuration().setLow(1e9f);
        emitter.getEmission().setHigh(workload.count());
        emitter.getLife().setHigh(1000);
        emitter.getAngle().setActive(true);
        emitter.getAngle().setHigh(0, 360);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(Workload.PARTICLE_SPEED);
        emitter.getXScale().setHigh(Workload.SPRITE_SIZE);
        emitter.getXScale().setTimeline(startAndEnd);
        emitter.getXScale().setScaling(new float[] {1, 0.5f});
        emitter.getTransparency().setHigh(1);
        emitter.getTransparency().setTimeline(startAndEnd);
        emitter.getTransparency().setScaling(new float[] {1, 0.5f});
        emitter.getTint().setTimeline(startAndEnd);
        emitter.getTint().setColors(new float[] {1, 1, 1, 1, 0.5f, 0.5f});
        emitter.start();
    }

    @Override
    public void step(float dt) {
        emitter.update(dt);
    }

    @Override
    public void draw() {
        batch.begin();
        emitter.draw(batch);
        batch.end();
    }
}
