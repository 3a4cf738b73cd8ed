package dev.copra.spi;

/**
 * Calls an update or timer hook.
 *
 * @param <T> the node class
 */
@FunctionalInterface
public interface TimeHook<T> {
    /** Calls the hook on a node, with the seconds that have passed. */
    void call(T node, float dt, Services services);
}
