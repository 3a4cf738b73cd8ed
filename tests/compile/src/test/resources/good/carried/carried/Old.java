package carried;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.Service;
import dev.copra.scene.Node;

/**
 * Was a ship.
 *
 * @deprecated there are newer ones
 */
@Deprecated(since = "1.2")
@GameNode
public class Old extends Node {
    @Deprecated(forRemoval = true)
    @Service
    public interface Fuel<T> {}

    @OnEnter
    @SuppressWarnings("removal")
    void enter(Fuel<String> fuel) {}
}
