package factories;

import static factories.SplitterFactory.*;
import static factories.SplitterFactory.createWithSize;

import dev.copra.annotations.*;
import dev.copra.scene.*;
import java.util.*;

/** Imports the factory that is generated from it. */
@GameNode
class Splitter extends Node {
    static final float PAUSE = 2;

    final int size;

    @Create("Size")
    Splitter(int size) {
        this.size = size;
    }

    List<Splitter> split() {
        return List.of(create(size / 2), createWithSize(size / 2));
    }

    @Every(PAUSE)
    void rest() {}
}
