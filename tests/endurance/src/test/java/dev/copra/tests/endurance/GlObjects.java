package dev.copra.tests.endurance;

import dev.copra.platform.internal.Gl;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.Set;

/** The GL objects that a game has made and not deleted, by kind and name. */
final class GlObjects {
    private final Set<String> alive = new HashSet<>();

    int count() {
        return alive.size();
    }

    Gl around(Gl gl) {
        return (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (self, method, arguments) -> {
                    Object result;
                    try {
                        result = method.invoke(gl, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    String name = method.getName();
                    if (result != null && (name.startsWith("gen") || name.startsWith("create"))) {
                        alive.add(name.replaceFirst("gen|create", "") + " " + result);
                    } else if (name.startsWith("delete")) {
                        String object = name.substring("delete".length()) + " " + arguments[0];
                        if (!alive.remove(object)) {
                            throw new AssertionError(object + " was deleted twice, or never made.");
                        }
                    }
                    return result;
                });
    }
}
