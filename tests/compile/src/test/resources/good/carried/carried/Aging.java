package carried;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnExit;
import dev.copra.scene.Node;
import java.util.List;

@GameNode
public class Aging extends Node {
    @Deprecated
    public Aging() {}

    /**
     * Takes a size.
     *
     * @deprecated give a scale instead
     */
    @Deprecated(since = "2", forRemoval = true)
    public Aging(int size) {}

    @SuppressWarnings("deprecation")
    public Aging(List<Old> others) {}

    @Create
    void initWithScale(float scale) {}

    @Deprecated(forRemoval = true)
    @OnExit
    void exit() {}

    @OnEvent
    void hear(Auxiliary event) {}
}

record Auxiliary() {}
