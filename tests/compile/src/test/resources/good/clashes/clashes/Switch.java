package clashes;

import dev.copra.annotations.Create;

public class Switch {
    @Create
    void initWithState(boolean on) {}
}
