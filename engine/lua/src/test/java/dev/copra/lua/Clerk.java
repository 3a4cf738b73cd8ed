package dev.copra.lua;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;

/** A class whose methods say what they were given, after running whatever a test likes. */
@Scriptable
public class Clerk {
    Runnable meanwhile = () -> {};

    public Clerk() {}

    public String describe(Node node, double number, boolean flag, String text) {
        meanwhile.run();
        return node.getName() + " " + number + " " + flag + " " + text;
    }

    public String file(Node node, int tag) {
        return "tag " + tag;
    }

    public String file(Node node, String name) {
        return "name " + name;
    }

    public String host(Scene scene) {
        return "scene";
    }
}
