package dev.copra.bench.copra;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import dev.copra.scene.Node;
import dev.copra.text.Label;
import java.util.Arrays;

/** Labels that change every frame. */
@GameNode
final class LabelField extends Node {
    private final Workload workload;
    private final Label[] labels;
    private final String[] numbers = new String[Workload.LABEL_NUMBERS];
    private int frame;

    LabelField(Workload workload) {
        this.workload = workload;
        Arrays.setAll(numbers, choice -> String.valueOf(Workload.labelNumber(choice)));
        labels = new Label[workload.count()];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = new Label();
            labels[i].initWithBMFont(Trial.asset("digits.fnt"), "");
            labels[i].setAnchorPoint(0, 1);
            labels[i].setPosition((int) workload.x(i), (int) workload.y(i));
            addChild(labels[i]);
        }
    }

    @OnUpdate
    void count() {
        frame++;
        for (int i = 0; i < labels.length; i++) {
            labels[i].setString(numbers[workload.labelChoice(i, frame)]);
        }
    }
}
