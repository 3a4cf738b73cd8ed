package dev.copra.scene;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.GameScene;
import dev.copra.spi.Wiring;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the generated wiring of a node class by name, once. */
final class WiringLoader {
    private static final String ANNOTATIONS = GameNode.class.getPackage().getName() + ".";

    /** A map rather than a ClassValue, which Android lacks before version 14. */
    private static final Map<Class<?>, NodeHooks> HOOKS = new ConcurrentHashMap<>();

    private WiringLoader() {}

    static NodeHooks hooksOf(Class<? extends Node> type) {
        NodeHooks hooks = HOOKS.get(type);
        if (hooks == null) {
            HookCollector collector = new HookCollector();
            collect(type, collector);
            hooks = collector.build();
            HOOKS.put(type, hooks);
        }
        return hooks;
    }

    private static void collect(Class<?> type, HookCollector collector) {
        if (type == Node.class) {
            return;
        }
        collect(type.getSuperclass(), collector);
        boolean marked = type.isAnnotationPresent(GameNode.class) || type.isAnnotationPresent(GameScene.class);
        Wiring<Object> wiring = marked ? load(type) : null;
        if (wiring != null) {
            wiring.declare(collector);
        } else {
            refuseHooks(type, marked);
        }
    }

    @SuppressWarnings("unchecked") // The engine hands a wiring only nodes of its own class.
    private static @Nullable Wiring<Object> load(Class<?> type) {
        String name = flatName(type) + "Wiring";
        try {
            return Class.forName(name, true, type.getClassLoader())
                    .asSubclass(Wiring.class)
                    .getConstructor()
                    .newInstance();
        } catch (ClassNotFoundException e) {
            return null;
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IllegalStateException(
                    name + " cannot serve as the wiring of " + type.getName() + ". Rebuild from clean; on the module"
                            + " path, export or open its package.",
                    e);
        }
    }

    private static String flatName(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? type.getName() : flatName(outer) + "_" + type.getSimpleName();
    }

    private static void refuseHooks(Class<?> type, boolean marked) {
        for (Method method : type.getDeclaredMethods()) {
            // The compiler copies an inherited hook's annotations to the bridges that it writes for it.
            if (method.isSynthetic()) {
                continue;
            }
            for (Annotation annotation : method.getDeclaredAnnotations()) {
                Class<?> kind = annotation.annotationType();
                if (kind.getName().startsWith(ANNOTATIONS + "On") || kind == Every.class) {
                    throw new IllegalStateException("@" + kind.getSimpleName() + " on " + type.getName() + "."
                            + method.getName() + " would never run, because the class has no generated wiring. "
                            + mend(type, marked));
                }
            }
        }
    }

    private static String mend(Class<?> type, boolean marked) {
        if (type.getCanonicalName() == null) {
            return "The processor cannot see anonymous or local classes: make this a named class with @GameNode, or use"
                    + " setOnEnterCallback, schedule and their kin.";
        }
        String processorPath = "add dev.copra:copra-processor to <annotationProcessorPaths> of maven-compiler-plugin"
                + " (Gradle: annotationProcessor; javac: -processorpath), and rebuild from clean.";
        return marked
                ? "The annotation processor did not run: " + processorPath
                : "Annotate the class with @GameNode or @GameScene, " + processorPath;
    }
}
