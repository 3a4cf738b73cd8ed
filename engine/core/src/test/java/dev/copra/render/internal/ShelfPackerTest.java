package dev.copra.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShelfPackerTest {
    private static final int SIDE = 256;

    private record Taken(ShelfPacker.Spot spot, int height) {
        boolean overlaps(Taken other) {
            return spot.x() < other.spot.x() + other.spot.width()
                    && other.spot.x() < spot.x() + spot.width()
                    && spot.y() < other.spot.y() + other.height
                    && other.spot.y() < spot.y() + height;
        }
    }

    @Property(seed = "3", tries = 100)
    void roomIsInsideThePageNeverOverlapsAndAllComesBack(@ForAll long seed) {
        Random random = new Random(seed);
        ShelfPacker packer = new ShelfPacker(SIDE, SIDE);
        List<Taken> held = new ArrayList<>();
        for (int edit = 0; edit < 200; edit++) {
            if (!held.isEmpty() && random.nextInt(3) == 0) {
                packer.free(held.remove(random.nextInt(held.size())).spot());
                continue;
            }
            int width = 1 + random.nextInt(70);
            int height = 1 + random.nextInt(70);
            ShelfPacker.Spot spot = packer.take(width, height);
            if (spot != null) {
                Taken taken = new Taken(spot, height);
                assertThat(spot.width()).isEqualTo(width);
                assertThat(spot.x()).isBetween(0, SIDE - width);
                assertThat(spot.y()).isBetween(0, SIDE - height);
                assertThat(held).noneMatch(taken::overlaps);
                held.add(taken);
            }
        }
        held.forEach(taken -> packer.free(taken.spot()));

        assertThat(packer.isEmpty()).isTrue();
        assertThat(packer.take(SIDE, SIDE)).isEqualTo(new ShelfPacker.Spot(0, 0, SIDE));
    }

    @Test
    void aFullPageTakesMoreOnlyWhereRoomWasFreed() {
        ShelfPacker packer = new ShelfPacker(SIDE, SIDE);
        List<ShelfPacker.Spot> spots =
                Stream.generate(() -> packer.take(32, 32)).limit(64).toList();
        assertThat(spots).doesNotContainNull();
        assertThat(packer.take(32, 32)).isNull();

        packer.free(spots.get(27));

        assertThat(packer.take(32, 32)).isEqualTo(spots.get(27));
    }
}
