package dev.copra.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SlotSorterTest {
    @Property(seed = "1", tries = 300)
    void sortsARangeAsAStableListSortDoes(@ForAll long seed) {
        Random random = new Random(seed);
        SlotSorter sorter = new SlotSorter();
        for (int round = 0; round < 3; round++) {
            int count = random.nextInt(300);
            int shift = random.nextInt(32);
            int[] keys = random.ints(count).map(key -> key >> shift).toArray();
            List<Integer> expected = IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(expected, random);
            int[] slots = expected.stream().mapToInt(slot -> slot).toArray();
            int from = random.nextInt(count / 4 + 1);
            int to = count - random.nextInt(count / 4 + 1);

            sorter.sort(slots, from, to, keys);

            expected.subList(from, to).sort(Comparator.comparingInt(slot -> keys[slot]));
            assertThat(Arrays.stream(slots).boxed().toList()).isEqualTo(expected);
        }
    }
}
