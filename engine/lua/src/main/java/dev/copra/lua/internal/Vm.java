package dev.copra.lua.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.script.ScriptException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaNatives;
import party.iroiro.luajava.luajit.LuaJit;

/** One LuaJIT state, and the only class that knows luajava. All but simple results cross on the {@link Wire}. */
final class Vm {
    /** What a receiver returns to raise the value that it has pushed as an error. */
    static final int RAISE = -1;

    // Where boot.lua puts these in the registry.
    private static final int ENTER = -1;
    private static final int GROW = -2;
    private static final int DELIVER = -3;
    private static final int EXPLAIN = -4;
    private static final int ANCHORED = -5;

    private final LuaJit main = new LuaJit();
    private final LuaNatives natives = main.getLuaNatives();
    private final int registry = natives.getRegistryIndex();
    /** The Lua thread that called Java last, which calls back into Lua must continue. */
    private long thread = main.getPointer();

    /**
     * Runs {@code boot.lua}.
     *
     * @param receiver answers the message on the wire, never throws, and returns how many results are on the stack. It
     *     finds the first argument there
     * @param attach takes the wire's memory, at first and whenever that is replaced
     */
    void boot(IntSupplier receiver, Consumer<ByteBuffer> attach, List<String> services, List<String> hostFunctions) {
        natives.luaL_openlibs(thread);
        loadResource(main, "boot");
        main.push((JFunction) lua -> loadResource(lua, requireNonNull(lua.toString(1))));
        main.push((JFunction) lua -> receive(lua, receiver));
        main.push((JFunction) lua -> {
            attach.accept((ByteBuffer) natives.luaJ_todirectbuffer(lua.getPointer(), 1));
            unpin(lua);
            return 0;
        });
        natives.lua_pushthread(thread);
        main.push(services);
        main.push(hostFunctions);
        call(6, 0);
    }

    /** Has Lua answer the message on the wire. */
    void enter() {
        natives.luaJ_rawgeti(thread, registry, ENTER);
        call(0, 0);
    }

    /** Has Lua move the wire to memory with room for so many cells. */
    void grow(int cells) {
        natives.luaJ_rawgeti(thread, registry, GROW);
        natives.lua_pushnumber(thread, cells);
        call(1, 0);
    }

    void pushNumber(double number) {
        natives.lua_pushnumber(thread, number);
    }

    void pushBoolean(boolean truth) {
        natives.lua_pushboolean(thread, truth ? 1 : 0);
    }

    void pushNil() {
        natives.lua_pushnil(thread);
    }

    /** Pushes a value that Lua already has. */
    void pushAnchored(int id) {
        natives.luaJ_rawgeti(thread, registry, ANCHORED);
        natives.luaJ_rawgeti(thread, -1, id);
    }

    /** Pushes the value on the wire. */
    void pushFromWire() {
        natives.luaJ_rawgeti(thread, registry, DELIVER);
        call(0, 1);
    }

    /** Pushes the error value for the failure on the wire, or else the error that prevented it. */
    void pushFailureFromWire() {
        natives.luaJ_rawgeti(thread, registry, EXPLAIN);
        natives.lua_pcall(thread, 0, 1, 0);
    }

    void close() {
        main.close();
    }

    private int receive(Lua caller, IntSupplier receiver) {
        long outer = thread;
        thread = caller.getPointer();
        try {
            unpin(caller);
            return receiver.getAsInt();
        } finally {
            thread = outer;
        }
    }

    /** luajava keeps every coroutine that has called Java alive, until its record of that is closed. */
    private void unpin(Lua caller) {
        if (caller.getPointer() != main.getPointer()) {
            caller.close();
        }
    }

    private void call(int arguments, int results) {
        // Scripts' errors come back on the wire. This is for when Lua has no stack or memory left to send one.
        if (natives.lua_pcall(thread, arguments, results, 0) != 0) {
            String message = String.valueOf(natives.lua_tostring(thread, -1));
            natives.lua_pop(thread, 1);
            throw new ScriptException(message, "", 0, "", null);
        }
    }

    private int loadResource(Lua lua, String name) {
        try (InputStream in = Vm.class.getResourceAsStream(name + ".lua")) {
            byte[] source = requireNonNull(in, () -> "copra-lua lacks its resource " + name + ".lua")
                    .readAllBytes();
            lua.load(ByteBuffer.allocateDirect(source.length).put(source).flip(), "=[copra] " + name);
            unpin(lua);
            return 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
