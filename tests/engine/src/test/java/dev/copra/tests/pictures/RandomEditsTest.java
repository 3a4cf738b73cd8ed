package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Whatever has happened to a tree on screen, it draws as a copy does in a game that has seen none of it. */
class RandomEditsTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 120;

    @Property(seed = "11", tries = 8, shrinking = ShrinkingMode.OFF)
    void anEditedTreeDrawsAsOneBuiltAfresh(@ForAll long seed) {
        try (TestGame game = TestGame.builder().size(WIDTH, HEIGHT).open()) {
            game.director().getOpenGLView().setDesignResolutionSize(WIDTH, HEIGHT, ResolutionPolicy.SHOW_ALL);
            GameDriver.current().graphics().start();
            TreeEditor editor = new TreeEditor(game, new Random(seed));
            for (int round = 0; round < 3; round++) {
                editor.edit(150);
                Screenshot edited = game.screenshot();
                try (TestGame fresh = TestGame.builder().size(WIDTH, HEIGHT).open()) {
                    fresh.director().getOpenGLView().setDesignResolutionSize(WIDTH, HEIGHT, ResolutionPolicy.SHOW_ALL);
                    fresh.show(new Scene()).addChild(editor.copy());
                    assertAlike(edited, fresh.screenshot());
                }
                game.step();
            }
        }
    }

    /** A texture lies elsewhere on a fresh page, so that a sample right between two texels may go either way. */
    private static void assertAlike(Screenshot actual, Screenshot expected) {
        long different = IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> Painting.differ(
                        actual.image().getPixel(i % WIDTH, i / WIDTH),
                        expected.image().getPixel(i % WIDTH, i / WIDTH)))
                .count();
        assertThat(different).as("pixels that differ").isLessThan(6);
    }
}
