package dev.copra.spi;

/**
 * Calls a hook whose event has no value.
 *
 * @param <T> the node class
 */
@FunctionalInterface
public interface LifecycleHook<T> {
    /** Calls the hook on a node. */
    void call(T node, Services services);
}
