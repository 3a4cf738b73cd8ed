package dev.copra.scene.internal;

import dev.copra.spi.Scripted;

/** Names an object's class for a message. */
public final class TypeName {
    private TypeName() {}

    /** Returns the simple name, and for what a script created that of the class which the script named. */
    public static String of(Object object) {
        Class<?> type = object instanceof Scripted ? object.getClass().getSuperclass() : object.getClass();
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }
}
