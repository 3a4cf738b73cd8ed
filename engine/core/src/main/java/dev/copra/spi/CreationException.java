package dev.copra.spi;

/** Thrown by a generated factory when the {@code init…} method behind it returns false. */
public final class CreationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Reports that the named method of a class returned false. */
    public CreationException(Class<?> type, String initMethod) {
        super("Could not create a " + type.getSimpleName() + ": " + type.getName() + "." + initMethod
                + " returned false.");
    }
}
