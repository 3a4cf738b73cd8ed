package game;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import library.Enemy;

@GameNode
class Boss extends Enemy {
    // error: [copra:hidden-type] Generated code cannot name Enemy.Config, because it is not public and lies in another package. Make it visible throughout the package of Boss.
    Boss(Config config) {}

    @OnEnter
    // error: [copra:hook-not-overridden] appear() does not override the hook of library.Enemy, which is package-private in another package. Make that hook protected, or rename this method.
    void appear() {}
}
