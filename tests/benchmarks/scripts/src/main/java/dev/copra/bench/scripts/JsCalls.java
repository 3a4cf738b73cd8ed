package dev.copra.bench.scripts;

import dev.copra.scene.Node;
import dev.copra.script.ScriptEngine;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptLanguage;
import dev.copra.testing.TestGame;
import java.util.concurrent.TimeUnit;
import org.mozilla.javascript.BaseFunction;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The same compiled loop calls the same node, through its generated binding and through Rhino's own reflection. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(JsCalls.CALLS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class JsCalls {
    static final int CALLS = 10_000;

    /** Numbers to an overloaded method, a number back, an object back, and an object in. */
    @Param({"setPosition(i, 2.5)", "getPositionX()", "getChildByTag(7)", "reorderChild(child, 1)"})
    public String call;

    private TestGame game;
    private ScriptEngine engine;
    private Node parent;
    private Node child;
    private Context context;
    private ScriptableObject scope;
    private Function loop;
    private Scriptable hollow;

    /** For JMH. */
    public JsCalls() {}

    /** Defines the loop in a game, and in a plain Rhino scope. */
    @Setup
    public void open() {
        game = TestGame.open();
        parent = new Node();
        child = new Node();
        parent.addChild(child, 0, 7);
        String source = "function loop(node, child) { var last; for (var i = 0; i < " + CALLS + "; i++) last = node."
                + call + "; return last; }";
        engine = ScriptEngineManager.getInstance().getScriptEngine(ScriptLanguage.JAVASCRIPT);
        engine.executeString(source);
        try (Context plain = Context.enter()) {
            context = plain;
            scope = plain.initStandardObjects();
            plain.evaluateString(scope, source, "loop", 1, null);
            loop = (Function) scope.get("loop");
            Scriptable methods = plain.newObject(scope);
            methods.put(call.substring(0, call.indexOf('(')), methods, new DoesNothing());
            hollow = plain.newObject(scope);
            hollow.setPrototype(methods);
        }
    }

    /** Ends the game. */
    @TearDown
    public void close() {
        game.close();
    }

    /** Calls through the generated binding. */
    @Benchmark
    public Object generated() {
        return engine.call("loop", Object.class, parent, child);
    }

    /** Calls through Rhino's wrapper of a Java object. */
    @Benchmark
    public Object reflective() {
        try (Context plain = context.getFactory().enterContext(context)) {
            Object[] nodes = {Context.javaToJS(parent, scope), Context.javaToJS(child, scope)};
            return loop.call(plain, scope, scope, nodes);
        }
    }

    /** Calls an inherited Java function that does nothing, which is the least that Rhino needs for any binding. */
    @Benchmark
    public Object empty() {
        try (Context plain = context.getFactory().enterContext(context)) {
            return loop.call(plain, scope, scope, new Object[] {hollow, hollow});
        }
    }

    @SuppressWarnings("serial")
    private static final class DoesNothing extends BaseFunction {
        @Override
        public Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
            return Undefined.instance;
        }
    }
}
