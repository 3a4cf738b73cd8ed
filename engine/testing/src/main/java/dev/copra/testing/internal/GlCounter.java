package dev.copra.testing.internal;

import dev.copra.platform.internal.Gl;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Counts what a game asks of GL. It allocates on every call, so it has no place in a test of allocation. */
public final class GlCounter {
    private final Map<String, Integer> calls = new HashMap<>();
    private long bufferBytes;
    private long textureBytes;

    GlCounter() {}

    /** Returns how often the {@link Gl} method of this name has been called. */
    public int calls(String method) {
        if (Stream.of(Gl.class.getMethods()).noneMatch(known -> known.getName().equals(method))) {
            throw new IllegalArgumentException("Gl has no method named " + method + ".");
        }
        return calls.getOrDefault(method, 0);
    }

    public int drawCalls() {
        return calls("drawElements");
    }

    /** Returns the bytes of vertices and indices that have been uploaded. */
    public long bufferBytes() {
        return bufferBytes;
    }

    /** Returns the bytes of pixels that have been uploaded. */
    public long textureBytes() {
        return textureBytes;
    }

    public void reset() {
        calls.clear();
        bufferBytes = 0;
        textureBytes = 0;
    }

    Gl around(Gl gl) {
        return (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (self, method, args) -> {
                    calls.merge(method.getName(), 1, Integer::sum);
                    switch (method.getName()) {
                        case "bufferSubData" -> bufferBytes += ((ByteBuffer) args[args.length - 1]).remaining();
                        case "texSubImage2D" -> textureBytes += ((ByteBuffer) args[args.length - 1]).remaining();
                        default -> {}
                    }
                    try {
                        return method.invoke(gl, args);
                    } catch (InvocationTargetException e) {
                        throw Objects.requireNonNullElse(e.getCause(), e);
                    }
                });
    }
}
