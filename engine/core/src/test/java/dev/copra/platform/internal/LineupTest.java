package dev.copra.platform.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LineupTest {
    private static final class Item extends Lineup.Member {}

    /** Keeps an array in step through the three callbacks, as the engine's subclasses do. */
    private static final class Mirrored extends Lineup<Item> {
        Item[] mirror = new Item[0];

        @Override
        protected void grow(int capacity) {
            mirror = Arrays.copyOf(mirror, capacity);
        }

        @Override
        protected void move(int from, int to) {
            mirror[to] = mirror[from];
        }

        @Override
        protected void vacate(int place) {
            mirror[place] = null;
        }

        Item addNew() {
            Item item = new Item();
            int place = add(item);
            mirror[place] = item;
            return item;
        }
    }

    @Property(seed = "16", tries = 200)
    void passesVisitWhatAListHeldAtTheirStartAndStillHolds(@ForAll long seed) {
        Random random = new Random(seed);
        Mirrored lineup = new Mirrored();
        List<Item> model = new ArrayList<>();
        for (int round = 0; round < 100; round++) {
            change(lineup, model, random, 0);
            assertThat(lineup.toList()).isEqualTo(model);
            assertThat(lineup.count()).isEqualTo(model.size());
            assertThat(model).allMatch(item -> item.equals(lineup.mirror[Lineup.placeOf(item)]));
            assertThat(Arrays.stream(lineup.mirror).filter(Objects::nonNull)).hasSameSizeAs(model);
        }
    }

    @Test
    void endlessTurnoverReusesItsPlaces() {
        Mirrored lineup = new Mirrored();
        lineup.addNew();
        for (int i = 0; i < 10_000; i++) {
            lineup.remove(lineup.addNew());
        }
        assertThat(lineup.mirror).hasSizeLessThan(10);
    }

    @Test
    void memberCannotStandTwice() {
        Mirrored lineup = new Mirrored();
        Item item = lineup.addNew();
        assertThatThrownBy(() -> lineup.add(item)).isInstanceOf(IllegalStateException.class);
    }

    private static void change(Mirrored lineup, List<Item> model, Random random, int nesting) {
        int choice = random.nextInt(8);
        if (choice == 0 && nesting < 2) {
            walk(lineup, model, random, nesting + 1);
        } else if (choice < 5 && !model.isEmpty()) {
            lineup.remove(model.remove(random.nextInt(model.size())));
        } else {
            model.add(lineup.addNew());
            model.add(lineup.addNew());
        }
    }

    private static void walk(Mirrored lineup, List<Item> model, Random random, int nesting) {
        List<Item> due = new ArrayList<>(model);
        int end = lineup.beginPass();
        for (int place = 0; place < end; place++) {
            if (lineup.at(place) != null) {
                assertThat(lineup.at(place)).isSameAs(due.remove(0));
                if (random.nextInt(6) == 0) {
                    change(lineup, model, random, nesting);
                    due.retainAll(model);
                }
            }
        }
        lineup.endPass();
        assertThat(due).isEmpty();
    }
}
