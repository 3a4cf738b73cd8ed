package dev.copra.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SlotSetTest {
    @Property(seed = "2", tries = 100)
    void answersAsABitSetDoes(@ForAll long seed) {
        Random random = new Random(seed);
        SlotSet set = new SlotSet();
        BitSet expected = new BitSet();
        int capacity = 64;
        set.grow(capacity);
        for (int edit = 0; edit < 40; edit++) {
            int from = random.nextInt(capacity);
            int to = Math.min(capacity, from + 1 + random.nextInt(random.nextBoolean() ? 3 : 150));
            switch (random.nextInt(10)) {
                case 0 -> {
                    set.clear();
                    expected.clear();
                }
                case 1 -> {
                    capacity += 32 * random.nextInt(4);
                    set.grow(capacity);
                }
                case 2 -> {
                    SlotSet other = new SlotSet();
                    other.grow(capacity);
                    IntStream.range(from, to).forEach(other::add);
                    other.moveAllTo(set);
                    expected.set(from, to);
                }
                case 3, 4, 5 -> {
                    IntStream.range(from, to).forEach(set::remove);
                    expected.clear(from, to);
                }
                default -> {
                    IntStream.range(from, to).forEach(set::add);
                    expected.set(from, to);
                }
            }
            assertThat(IntStream.range(0, capacity).filter(set::contains).toArray())
                    .isEqualTo(expected.stream().toArray());
            assertThat(IntStream.rangeClosed(0, capacity).map(set::next).toArray())
                    .isEqualTo(IntStream.rangeClosed(0, capacity)
                            .map(expected::nextSetBit)
                            .toArray());
            assertThat(expected.stream().map(set::endOfRun).toArray())
                    .isEqualTo(expected.stream().map(expected::nextClearBit).toArray());
        }
    }
}
