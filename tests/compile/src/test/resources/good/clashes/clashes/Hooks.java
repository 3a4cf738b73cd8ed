package clashes;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnKeyDown;
import dev.copra.annotations.OnTap;
import dev.copra.scene.Node;

@GameNode
public class Hooks extends Node {
    final java.util.List<Object> heard = new java.util.ArrayList<>();

    @Create
    boolean initWithNames(String hooks, java.lang.String created, int clashes, int dev, CreationException java) {
        heard.add(created);
        return dev > 0;
    }

    @OnEvent
    void key(Key event) {
        heard.add(event);
    }

    @OnKeyDown(dev.copra.annotations.Key.A)
    void key(dev.copra.annotations.Key node) {
        heard.add(node);
    }

    @OnTap
    void declare(dev.copra.event.Touch services) {}

    @OnEvent("$L \"$\" */ \\u0022 \n é游😀")
    void dollar$() {
        heard.add("text");
    }
}
