package dev.copra.tilemap.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PairMapTest {
    @Property(seed = "7", tries = 20)
    void behavesAsAHashMapUnderPutsAndRemovals(@ForAll long seed) {
        Random random = new Random(seed);
        PairMap<Integer> map = new PairMap<>();
        Map<List<Integer>, Integer> model = new HashMap<>();
        for (int i = 0; i < 1000; i++) {
            int x = random.nextInt(15) - 7;
            int y = random.nextInt(15) - 7;
            assertThat(map.get(x, y)).isEqualTo(model.get(List.of(x, y)));
            if (random.nextBoolean()) {
                map.put(x, y, i);
                model.put(List.of(x, y), i);
            } else {
                map.remove(x, y);
                model.remove(List.of(x, y));
            }
        }
        assertThat(map.values()).containsExactlyInAnyOrderElementsOf(model.values());
    }
}
