package dev.copra.spi;

/**
 * Calls a hook that may take its input for itself.
 *
 * @param <T> the node class
 * @param <E> the type of the input
 */
@FunctionalInterface
public interface InputHook<T, E> {
    /** Calls the hook on a node, and returns whether it took the input. */
    boolean call(T node, E value, Services services);
}
