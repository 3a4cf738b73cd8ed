package dev.copra.spi;

/**
 * Connects the hooks that one class declares. The processor writes a public subclass, {@code XWiring}, beside each
 * node class, and the engine finds it by that name. Inherited hooks come from the superclass's own wiring.
 *
 * @param <T> the node class
 */
public abstract class Wiring<T> {
    /** For generated subclasses. */
    protected Wiring() {}

    /** Reports each hook of the class, in source order. The engine calls this once per class. */
    public abstract void declare(Hooks<T> hooks);
}
