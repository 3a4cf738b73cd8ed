package dev.copra.script.internal;

import dev.copra.scene.internal.Stage;
import dev.copra.script.ScriptException;
import dev.copra.script.ScriptLanguage;
import dev.copra.spi.ScriptType;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The engine as one {@link Interpreter} sees it. A call from a script goes through a {@link #frame}. */
public final class Bridge {
    /** How deep script and Java may call each other: far above real use, and within a thread's default stack. */
    static final int MAX_DEPTH = 120;

    public final ScriptLanguage language;
    public final BoundClasses classes;

    final Inbound inbound = new Inbound(this);
    final EnumCodes enumCodes = new EnumCodes();
    final Peers peers = new Peers(this);

    /** Frames are handed back in the reverse of their order, so a count says which are free. */
    int framesInUse;

    private final Outbound outbound = new Outbound(this);
    private final Scripting scripting;
    private final Stage stage;
    private final Interpreter interpreter;
    private Frame[] frames = {};
    private int depth;
    private boolean closed;

    Bridge(Scripting scripting, Interpreter.Provider provider, BoundClasses classes, Stage stage) {
        this.scripting = scripting;
        this.language = provider.language();
        this.classes = classes;
        this.stage = stage;
        this.interpreter = provider.create(this);
    }

    public Interpreter interpreter() {
        stage.thread.check();
        if (closed) {
            throw new IllegalStateException("The game has ended, and its scripts with it.");
        }
        return interpreter;
    }

    /** Returns a service of the game, such as its {@code FileUtils}. */
    public <S> S service(Class<S> type) {
        return stage.services.get(type);
    }

    /** Binds more classes, such as an interpreter's own helpers. Call it before publishing {@link #classes}. */
    public void bind(Class<?>... more) {
        scripting.bind(List.of(more));
    }

    /** Returns an empty frame: push the arguments, then make one call with it. */
    public Frame frame() {
        if (framesInUse == frames.length) {
            frames = Arrays.copyOf(frames, framesInUse + 1);
            frames[framesInUse] = new Frame(this, framesInUse);
        }
        Frame frame = frames[framesInUse++];
        if (frame.count() > 0) {
            frame.clear(); // An error came between its last pushes and its call.
        }
        return frame;
    }

    /** Returns a Java value in neutral form. */
    public @Nullable Object toScript(@Nullable Object value) {
        return outbound.convert(value, 0);
    }

    /** Returns the one peer of an object, made if need be. */
    public Peer peerOf(Object target) {
        Peer peer = peers.find(target);
        if (peer == null) {
            peer = interpreter.newPeer(target, classes.nearest(target.getClass()));
            peers.add(peer, false);
        }
        return peer;
    }

    /** Returns the peer of an object if it has one. */
    public @Nullable Peer findPeer(Object target) {
        return peers.find(target);
    }

    /** Parts an object from a peer whose counterpart is gone. It gets a new one if it meets a script again. */
    public void forget(Peer peer) {
        peers.remove(peer);
    }

    /** Gives an enum's constants other numbers than their ordinals, such as the key codes of this language. */
    public <E extends Enum<E>> void setCodes(Class<E> type, ToIntFunction<E> codes) {
        enumCodes.set(type, codes);
    }

    /** Returns an enum's constants: names and numbers. */
    public Struct constantsOf(ScriptType enumeration) {
        List<Enum<?>> constants = enumeration.constants();
        return new Struct(
                null,
                constants.stream().map(Enum::name).collect(Collectors.toList()),
                constants.stream().map(this::toScript).toArray());
    }

    /** Runs something that enters the script because Java code asked for it. Its errors are the caller's. */
    public void run(Runnable entry) {
        enter();
        int inUse = framesInUse;
        try {
            entry.run();
        } finally {
            framesInUse = inUse;
            depth--;
        }
    }

    /** Runs something that enters the script for the engine, as a timer does. Its errors may go to the game's handler. */
    public void guard(Runnable entry) {
        if (closed) {
            return;
        }
        try {
            run(entry);
        } catch (ScriptException error) {
            handleOrThrow(error);
        }
    }

    public @Nullable Object callGlobal(String name, Class<?> type, @Nullable Object[] arguments) {
        ScriptType result = inbound.typeOf(type);
        ScriptFunction function = interpreter().findFunction(name);
        if (function == null) {
            throw new ScriptException("no script has defined a function called " + name, "", 0, "", null);
        }
        Object value = call(function, arguments);
        return result.kind() == ScriptType.Kind.ANY ? inbound.plain(value, 0) : inbound.result(result, value, name);
    }

    boolean isClosed() {
        return closed;
    }

    /** Calls a callback or an override. */
    @Nullable
    Object callBack(ScriptFunction function, String name, ScriptType result, @Nullable Object[] arguments) {
        boolean canSkip = Inbound.hasBlank(result);
        if (closed && canSkip) {
            return Inbound.blank(result);
        }
        try {
            return inbound.result(result, call(function, arguments), name);
        } catch (ScriptException error) {
            if (!canSkip) {
                throw error;
            }
            handleOrThrow(error);
            return Inbound.blank(result);
        }
    }

    void close() {
        if (!closed) {
            closed = true;
            interpreter.close();
        }
    }

    private @Nullable Object call(ScriptFunction function, @Nullable Object[] arguments) {
        enter();
        int inUse = framesInUse;
        try {
            @Nullable Object[] neutral = new Object[arguments.length];
            for (int i = 0; i < neutral.length; i++) {
                neutral[i] = toScript(arguments[i]);
            }
            return function.call(neutral);
        } finally {
            framesInUse = inUse;
            depth--;
        }
    }

    private void enter() {
        Interpreter unused = interpreter();
        if (depth == MAX_DEPTH) {
            throw new IllegalStateException(
                    "too much recursion: script and engine have called each other " + MAX_DEPTH + " deep");
        }
        depth++;
    }

    /** A script further up the stack gets the first chance to catch it. */
    private void handleOrThrow(ScriptException error) {
        if (depth > 0 || !scripting.handle(error)) {
            throw error;
        }
    }
}
