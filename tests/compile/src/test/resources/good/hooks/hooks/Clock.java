package hooks;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.scene.Node;
import dev.copra.tests.compile.Journal;
import java.util.ArrayList;
import java.util.List;

@GameNode
class Clock extends Node {
    final List<String> calls = new ArrayList<>();
    float elapsed;
    int chimes;

    @OnUpdate(priority = 1)
    void late() {
        calls.add("late");
    }

    @OnUpdate(priority = -1)
    void early(Journal journal, float dt) {
        calls.add("early");
        elapsed += dt;
    }

    @Every(value = 0.25f, delay = 1, repeat = 2)
    void chime(float dt) {
        chimes++;
    }
}
