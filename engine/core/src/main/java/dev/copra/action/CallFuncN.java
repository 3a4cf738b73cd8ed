package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import java.util.function.Consumer;

/** Calls a function with the node that the action runs on. */
@Scriptable(value = "cc", properties = false)
public class CallFuncN extends ActionInstant {
    private Consumer<Node> function;

    /** Creates an action that calls nothing. */
    @Create
    public CallFuncN() {
        this(node -> {});
    }

    /** Creates an action that calls a function. */
    public CallFuncN(Consumer<Node> function) {
        this.function = function;
    }

    /** Takes the function to call. */
    @Create
    public final void initWithFunction(Consumer<Node> function) {
        this.function = function;
    }

    @Override
    protected final void execute(Node target) {
        function.accept(target);
    }
}
