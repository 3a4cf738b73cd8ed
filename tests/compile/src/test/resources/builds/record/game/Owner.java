package game;

import dev.copra.annotations.Scriptable;

@Scriptable
// error: [copra:unbindable-value] Scripts cannot use the components of Owner, because Thread is not scriptable. Use another type, or make this a class.
public record Owner(String name, Thread thread) {}
