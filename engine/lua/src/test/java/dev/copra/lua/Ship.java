package dev.copra.lua;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** A game's own class, for scripts to use and extend. */
@GameNode
@Scriptable
public class Ship extends Node {
    /** How a ship is rigged. */
    public enum Rig {
        SLOOP,
        KETCH
    }

    /** What a ship carries. */
    @Scriptable
    public record Cargo(String kind, int tons) {}

    public static final int CREW = 12;

    final List<String> events = new ArrayList<>();

    private float speed;

    public Ship() {}

    @Create
    boolean initWithSpeed(float speed) {
        this.speed = speed;
        return speed >= 0;
    }

    public static int twice(int number) {
        return 2 * number;
    }

    public float getSpeed() {
        return speed;
    }

    public void setSpeed(float speed) {
        this.speed = speed;
    }

    public int getMasts() {
        return 2;
    }

    public int damage(int power) {
        return power;
    }

    public int attack() {
        return damage(10);
    }

    public Rig rerig(Rig rig) {
        events.add(rig.name());
        return Rig.KETCH;
    }

    public Cargo load(List<Cargo> cargoes, Map<String, Integer> extra) {
        int tons = cargoes.stream().mapToInt(Cargo::tons).sum();
        return new Cargo(
                String.join("+", extra.keySet()),
                tons + extra.values().stream().mapToInt(n -> n).sum());
    }

    public int apply(IntUnaryOperator function) {
        return function.applyAsInt(20);
    }

    public Object unbound() {
        return Thread.currentThread();
    }

    @Hidden
    public void scuttle() {
        events.add("scuttled");
    }

    @OnEnter
    void onEnter() {
        events.add("enter");
    }

    @OnUpdate
    void update(float dt) {
        events.add("update");
    }
}
