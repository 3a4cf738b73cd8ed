package game;

import dev.copra.annotations.GameDelegate;
import library.BaseGame;
import library.SecretGame;

class Games {
    @GameDelegate
    // error: [copra:inherited-hook-hidden] The launcher of Games.Stars cannot call the inherited hook BaseGame.save() from its package. Make that hook public.
    static class Stars extends BaseGame {}

    @GameDelegate
    // error: [copra:hidden-type] Generated code cannot name SecretGame.Vault, because it is not public and lies in another package. Make it visible throughout the package of Games.Moons.
    static class Moons extends SecretGame {}
}
