package com.example.coconuts;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEvent;
import dev.copra.app.Director;
import dev.copra.text.Label;

@GameNode
final class Lives extends Label {
    private final Score score;
    private int left = 3;

    Lives(Score score) {
        super("Lives: 3", 36);
        this.score = score;
        setPosition(850, 590);
    }

    @OnEvent
    void lose(Coconut.Landed event, Director director) {
        left--;
        setString("Lives: " + left);
        if (left == 0) {
            director.replaceScene(new GameOver(score.caught));
        }
    }
}
