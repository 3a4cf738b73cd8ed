package dev.copra.action;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;

/** Calls a function. */
@Scriptable(value = "cc", properties = false)
public class CallFunc extends ActionInstant {
    private Runnable function;

    /** Creates an action that calls nothing. */
    @Create
    public CallFunc() {
        this(() -> {});
    }

    /** Creates an action that calls a function. */
    public CallFunc(Runnable function) {
        this.function = function;
    }

    /** Takes the function to call. */
    @Create
    public final void initWithFunction(Runnable function) {
        this.function = function;
    }

    @Override
    protected final void execute(Node target) {
        function.run();
    }
}
