package dev.copra.bench.peer;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import dev.copra.bench.Workload;

/** Moves, turns and fades with easing, and then starts over with actions from the pools. */
final class MixedActor extends Actor {
    private static final float SIZE = Workload.SPRITE_SIZE;

    private final Texture texture;
    private final Workload workload;
    private final int number;
    private final Runnable restart = this::startRound;
    private int round;

    MixedActor(Texture texture, Workload workload, int number) {
        this.texture = texture;
        this.workload = workload;
        this.number = number;
        startRound();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        int side = texture.getWidth();
        batch.setColor(getColor());
        batch.draw(
                texture,
                getX() - SIZE / 2,
                getY() - SIZE / 2,
                SIZE / 2,
                SIZE / 2,
                SIZE,
                SIZE,
                1,
                1,
                getRotation(),
                0,
                0,
                side,
                side,
                false,
                false);
    }

    private void startRound() {
        addAction(Actions.sequence(action(0), action(1), action(2), Actions.run(restart)));
        round++;
    }

    private Action action(int step) {
        float seconds = workload.mixedSeconds(number);
        float way = round % 2 == 0 ? 1 : -1;
        return switch (workload.mixedAction(number, step)) {
            case 0 ->
                Actions.moveBy(way * workload.moveX(number), way * workload.moveY(number), seconds, Interpolation.sine);
            case 1 -> Actions.rotateBy(workload.mixedDegrees(number), seconds, Interpolation.pow2Out);
            default -> Actions.alpha(workload.mixedOpacity(round) / 255f, seconds, Interpolation.pow2In);
        };
    }
}
