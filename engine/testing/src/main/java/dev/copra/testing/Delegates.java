package dev.copra.testing;

import dev.copra.annotations.GameDelegate;
import dev.copra.app.ApplicationDelegate;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.function.Supplier;

/** Makes the {@link ApplicationDelegate} that a class stands for. */
final class Delegates {
    private Delegates() {}

    static Supplier<ApplicationDelegate> of(Class<?> type) {
        Class<?> delegate = type.isAnnotationPresent(GameDelegate.class) ? launcherOf(type) : type;
        if (!ApplicationDelegate.class.isAssignableFrom(delegate)) {
            throw new IllegalArgumentException(delegate.getName() + " is neither a @GameDelegate nor an"
                    + " ApplicationDelegate. To test a scene or a node, name no class and show(scene) in the test.");
        }
        return () -> create(delegate.asSubclass(ApplicationDelegate.class));
    }

    private static Class<?> launcherOf(Class<?> game) {
        String name = flatName(game) + "Launcher";
        try {
            return Class.forName(name, false, game.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    name + " has not been generated, so Copra's annotation processor did not run on " + game.getName()
                            + ". Name dev.copra:copra-processor in the compiler plugin's annotationProcessorPaths"
                            + " (in Gradle, as an annotationProcessor), and build again.",
                    e);
        }
    }

    private static String flatName(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return outer == null ? type.getName() : flatName(outer) + "_" + type.getSimpleName();
    }

    private static ApplicationDelegate create(Class<? extends ApplicationDelegate> type) {
        try {
            Constructor<? extends ApplicationDelegate> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("The constructor of " + type.getName() + " failed.", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    type.getName() + " cannot be made: it must be a concrete class, static if it is nested, with a"
                            + " constructor that takes nothing. Or make it yourself, in"
                            + " TestGame.builder().delegate(() -> ...).",
                    e);
        }
    }
}
