package dev.copra.bench.peer;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.copra.bench.Workload;

/** The least that draws: unlike scene2d's Image it has no layout, tint, scale or rotation. */
class LeanActor extends Actor {
    private static final float SIZE = Workload.SPRITE_SIZE;

    private final Texture texture;

    LeanActor(Texture texture) {
        this.texture = texture;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        batch.draw(texture, getX() - SIZE / 2, getY() - SIZE / 2, SIZE, SIZE);
    }
}
