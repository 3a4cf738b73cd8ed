package bindings;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Sprite;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * A ship with {@link #getSpeed a speed}. A comment can hold *&#47; and ]], and
 * {@code @param} at the start of a line.
 */
@GameNode
@Scriptable
@NullMarked
public class Ship extends Sprite {
    /** How many a game has. */
    public static final int FLEET = 3;

    /** How it fights. */
    public enum Stance {
        CALM,
        ANGRY
    }

    /** What its crew calls it. */
    public String nickname = "";

    float speed;
    float flown;
    private Stance stance = Stance.CALM;

    public Ship() {}

    /**
     * Starts out flying.
     *
     * @param speed in points a second
     * @return whether the speed is possible
     */
    @Create
    boolean initWithSpeed(float speed) {
        this.speed = speed;
        return speed >= 0;
    }

    public final float getSpeed() {
        return speed;
    }

    public final void setSpeed(float speed) {
        this.speed = speed;
    }

    public Stance getStance() {
        return stance;
    }

    public void setStance(Stance stance) {
        this.stance = stance;
    }

    /** Adds an overload to the ones that it inherits. */
    public final void setPosition(Cell cell) {
        setPosition(cell.column() * 10f, cell.row() * 10f);
    }

    public String hail(@Nullable String name) {
        return name == null ? "ahoy" : "ahoy " + name;
    }

    @OnUpdate
    void fly(float dt) {
        flown += speed * dt;
    }

    protected int armour() {
        return 1;
    }

    /** Scripts cannot use this, and need not. */
    protected void log(StringBuilder log) {}

    @Hidden
    public Thread pilot() {
        return Thread.currentThread();
    }
}
