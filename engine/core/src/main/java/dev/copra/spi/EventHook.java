package dev.copra.spi;

/**
 * Calls a hook with its event's value.
 *
 * @param <T> the node class
 * @param <E> the type of the value
 */
@FunctionalInterface
public interface EventHook<T, E> {
    /** Calls the hook on a node. */
    void call(T node, E value, Services services);
}
