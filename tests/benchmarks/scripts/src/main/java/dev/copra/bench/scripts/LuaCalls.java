package dev.copra.bench.scripts;

import dev.copra.scene.Node;
import dev.copra.script.ScriptEngine;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptLanguage;
import dev.copra.testing.TestGame;
import java.util.concurrent.TimeUnit;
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
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.luajit.LuaJit;

/** The same loop calls the same node, through its generated binding and through luajava's own reflection. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(LuaCalls.CALLS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LuaCalls {
    static final int CALLS = 10_000;

    /** Numbers to an overloaded method, a number back, an object back, and an object in. */
    @Param({"setPosition(i, 2.5)", "getPositionX()", "getChildByTag(7)", "reorderChild(child, 1)"})
    public String call;

    private TestGame game;
    private ScriptEngine engine;
    private Node parent;
    private Node child;
    private Lua plain;

    /** For JMH. */
    public LuaCalls() {}

    /** Defines the loop in a game, and in a plain LuaJIT state. */
    @Setup
    public void open() {
        game = TestGame.open();
        parent = new Node();
        child = new Node();
        parent.addChild(child, 0, 7);
        String source = "function loop(node, child) for i = 1, " + CALLS + " do node:" + call + " end end";
        engine = ScriptEngineManager.getInstance().getScriptEngine(ScriptLanguage.LUA);
        engine.executeString(source);
        plain = new LuaJit();
        plain.openLibraries();
        plain.run(source);
        plain.push((JFunction) lua -> 0);
        plain.setGlobal("nothing");
        plain.run("hollow = { " + call.substring(0, call.indexOf('(')) + " = nothing }");
    }

    /** Ends the game and the plain state. */
    @TearDown
    public void close() {
        plain.close();
        game.close();
    }

    /** Calls through the generated binding. */
    @Benchmark
    public void generated() {
        engine.call("loop", void.class, parent, child);
    }

    /** Calls through luajava's wrapper of a Java object. */
    @Benchmark
    public void reflective() {
        plain.getGlobal("loop");
        plain.pushJavaObject(parent);
        plain.pushJavaObject(child);
        plain.pCall(2, 0);
    }

    /** Calls a Java function that does nothing, which is the least that luajava needs for any binding. */
    @Benchmark
    public void empty() {
        plain.getGlobal("loop");
        plain.getGlobal("hollow");
        plain.getGlobal("hollow");
        plain.pCall(2, 0);
    }
}
