package game;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
class Timers extends Node {
    // error: [copra:timer-seconds] @Every cannot have an interval of -1.0 seconds. Give a finite number, 0 or more.
    @Every(-1)
    void negative() {}

    // error: [copra:timer-seconds] @Every cannot have an interval of NaN seconds. Give a finite number, 0 or more.
    @Every(Float.NaN)
    void notANumber() {}

    @Every(
            value = 1,
            // error: [copra:timer-seconds] @Every cannot have a delay of Infinity seconds. Give a finite number, 0 or more.
            delay = 1 / 0f)
    void never() {}

    // error: [copra:timer-repeat] @Every cannot repeat -2 times. Give 0 to run once, more to run again, or Every.FOREVER.
    @Every(value = 1, repeat = -2)
    void backwards() {}

    @Every(1)
    void fire() {}

    @Every(2)
    // error: [copra:timer-key] A timer's key is its method's name, and Timers.fire() is a timer too. Rename one of them.
    void fire(float dt) {}

    @Every(1)
    void blink() {}

    @GameNode
    static class Faster extends Timers {
        @Every(0.5f)
        // error: [copra:timer-key] A timer's key is its method's name, and Timers.blink() is a timer too. Rename one of them.
        void blink(float dt) {}
    }
}
