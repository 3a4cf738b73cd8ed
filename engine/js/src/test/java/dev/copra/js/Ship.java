package dev.copra.js;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A game's own class, for scripts to use and extend. */
@GameNode
@Scriptable
public class Ship extends Node {
    final List<String> events = new ArrayList<>();

    private float speed;

    public Ship() {}

    @Create
    boolean initWithSpeed(float speed) {
        this.speed = speed;
        return speed >= 0;
    }

    @Create(plain = false)
    void initWithCargo(String cargo) {
        setName(cargo);
    }

    public float getSpeed() {
        return speed;
    }

    public void setSpeed(float speed) {
        this.speed = speed;
    }

    public int damage(int power) {
        return power;
    }

    public int attack() {
        return damage(10);
    }

    public String kind(Node node) {
        return "node";
    }

    public String kind(Sprite sprite) {
        return "sprite";
    }

    public String kind(boolean flag) {
        return "boolean " + flag;
    }

    public String kind(String text) {
        return "string " + text;
    }

    public String kind(int number, @Nullable Node node) {
        return "number " + number + " " + (node != null);
    }

    public Object unbound() {
        return new StringJoiner(",");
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
