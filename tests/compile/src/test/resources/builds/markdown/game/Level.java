package game;

import dev.copra.annotations.Create;

class Level {
    /// Loads levels/*/map.txt.
    @Create
    Level() {}
}
