package com.example.coconuts;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.text.Label;

@GameNode
final class Score extends Label {
    int caught;

    Score() {
        super("Caught: 0", 36);
        setPosition(130, 590);
    }

    @OnEvent
    void count(Basket.Caught event) {
        caught++;
        setString("Caught: " + caught);
    }
}
