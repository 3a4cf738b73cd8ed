package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PropertyTest {
    @Property(tries = 20, seed = "1")
    void eachTryOpensAGameOfItsOwn(@ForAll @IntRange(max = 9) int taps) {
        try (TestGame game = TestGame.open(Coins.class)) {
            for (int i = 0; i < taps; i++) {
                game.tap(game.find("coin"));
            }
            assertThat(Coins.total()).isEqualTo(taps);
        }
    }
}
