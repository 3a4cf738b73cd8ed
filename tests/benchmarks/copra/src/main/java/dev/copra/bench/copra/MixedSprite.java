package dev.copra.bench.copra;

import dev.copra.action.ActionInterval;
import dev.copra.action.CallFunc;
import dev.copra.action.EaseQuadraticActionIn;
import dev.copra.action.EaseQuadraticActionOut;
import dev.copra.action.EaseSineInOut;
import dev.copra.action.FadeTo;
import dev.copra.action.MoveBy;
import dev.copra.action.RotateBy;
import dev.copra.action.Sequence;
import dev.copra.bench.Workload;
import dev.copra.render.Texture2D;
import dev.copra.scene.Sprite;

/** Moves, turns and fades with easing, and then starts over with new actions. */
final class MixedSprite extends Sprite {
    private final Workload workload;
    private final int number;
    private final Runnable restart = this::startRound;
    private int round;

    MixedSprite(Texture2D texture, Workload workload, int number) {
        super(texture);
        this.workload = workload;
        this.number = number;
        startRound();
    }

    private void startRound() {
        runAction(new Sequence(action(0), action(1), action(2), new CallFunc(restart)));
        round++;
    }

    private ActionInterval action(int step) {
        float seconds = workload.mixedSeconds(number);
        float way = round % 2 == 0 ? 1 : -1;
        return switch (workload.mixedAction(number, step)) {
            case 0 ->
                new EaseSineInOut(new MoveBy(seconds, way * workload.moveX(number), way * workload.moveY(number)));
            case 1 -> new EaseQuadraticActionOut(new RotateBy(seconds, -workload.mixedDegrees(number)));
            default -> new EaseQuadraticActionIn(new FadeTo(seconds, workload.mixedOpacity(round)));
        };
    }
}
