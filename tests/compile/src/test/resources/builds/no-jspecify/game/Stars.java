package game;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnShutdown;

@GameDelegate
class Stars {
    @OnShutdown
    void save() {}
}
