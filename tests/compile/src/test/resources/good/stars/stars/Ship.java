package stars;

import dev.copra.annotations.Create;
import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Sprite;

@GameNode
@Scriptable
public class Ship extends Sprite {
    float speed;
    int shots;

    public Ship() {}

    /**
     * Starts out flying to the right.
     *
     * @param speed in points a second
     * @return whether the speed is possible
     */
    @Create
    boolean initWithSpeed(float speed) {
        this.speed = speed;
        return speed >= 0;
    }

    @OnUpdate
    void fly(float dt) {
        setPositionX(getPositionX() + speed * dt);
    }

    @Every(0.5f)
    public void fire() {
        shots++;
    }

    @OnKeyDown(Key.SPACE)
    void boost() {
        speed *= 2;
    }
}
