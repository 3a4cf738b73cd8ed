package dev.copra.script.internal;

import dev.copra.annotations.Scriptable;
import dev.copra.spi.Binding;

/** Finds the generated binding of a class by name. Beside the wiring's loader, this is the engine's only reflection. */
final class BindingLoader {
    private BindingLoader() {}

    static boolean isScriptable(Class<?> type) {
        return type.isAnnotationPresent(Scriptable.class);
    }

    @SuppressWarnings("unchecked") // The engine hands a binding only objects of its own class.
    static Binding<Object> load(Class<?> type) {
        String name = flatName(type) + "Binding";
        try {
            return Class.forName(name, true, type.getClassLoader())
                    .asSubclass(Binding.class)
                    .getConstructor()
                    .newInstance();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "Scripts cannot use " + type.getName() + ", because it has no generated binding. "
                            + (isScriptable(type)
                                    ? "The annotation processor did not run: add dev.copra:copra-processor to"
                                            + " <annotationProcessorPaths>, and rebuild from clean."
                                    : "Annotate it with @Scriptable."),
                    e);
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IllegalStateException(
                    name + " cannot serve as the binding of " + type.getName() + ". Rebuild from clean; on the module"
                            + " path, export or open its package.",
                    e);
        }
    }

    private static String flatName(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? type.getName() : flatName(outer) + "_" + type.getSimpleName();
    }
}
