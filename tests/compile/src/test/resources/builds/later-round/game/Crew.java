package game;

import dev.copra.annotations.Create;
import java.util.List;
import made.Config;

class Crew {
    final int lives;

    @Create
    Crew(List<Config> configs) {
        lives = configs.get(0).lives();
    }
}
