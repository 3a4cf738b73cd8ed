package game;

import library.Enemy;

class Minion extends Enemy {
    // error: [copra:hook-not-overridden] appear() does not override the hook of library.Enemy, which is package-private in another package. Make that hook protected, or rename this method.
    void appear() {}
}
