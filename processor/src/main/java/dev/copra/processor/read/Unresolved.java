package dev.copra.processor.read;

/** Ends the reading of a class that needs a type or constant which a later round may yet generate. */
final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unresolved() {
        super(null, null, false, false);
    }
}
