package dev.copra.tests.transitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.transition.TransitionCrossFade;
import dev.copra.transition.TransitionFade;
import dev.copra.transition.TransitionFlip;
import dev.copra.transition.TransitionFlipX;
import dev.copra.transition.TransitionMoveInL;
import dev.copra.transition.TransitionShrinkGrow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Transitions from a red scene to a blue one, in a design of 480 by 320. */
@CopraTest
class TransitionPictureTest {
    private static final Map<Character, Color4B> COLORS =
            Map.of('r', Color4B.RED, 'b', Color4B.BLUE, '.', Color4B.BLACK);

    private final TestGame game;
    private final Probe from = new Probe("from", Color4B.RED, new ArrayList<>());
    private final Probe to = new Probe("to", Color4B.BLUE, new ArrayList<>());

    TransitionPictureTest(TestGame game) {
        this.game = game;
        game.show(from);
    }

    /** The colours are those near the left, right, top and bottom edges, and in the middle. */
    @ParameterizedTest
    @CsvSource({
        "MoveInL, 0.16, brrrr",
        "MoveInR, 0.16, rbrrr",
        "MoveInT, 0.16, rrbrr",
        "MoveInB, 0.16, rrrbr",
        "SlideInL, 0.36, brbbb",
        "SlideInR, 0.36, rbbbb",
        "SlideInT, 0.36, bbbrb",
        "SlideInB, 0.36, bbrbb",
        "ProgressHorizontal, 0.3, brrrr",
        "ProgressVertical, 0.3, rrbrr",
        "ProgressInOut, 0.3, rrrrb",
        "ProgressOutIn, 0.3, bbbbr",
        "ProgressRadialCW, 0.4, rbbrb",
        "ProgressRadialCCW, 0.4, brrrr",
        "FlipX, 0.3, ..rrr",
        "FlipX, 0.7, ..bbb",
        "FlipY, 0.3, rr..r",
        "ZoomFlipX, 0.7, ....b",
        "RotoZoom, 0.25, ....r",
        "JumpZoom, 0.75, ....b",
        "Fade, 0.5, ....."
    })
    void partWay(String name, float time, String colors) throws ReflectiveOperationException {
        Class<? extends Scene> type =
                Class.forName("dev.copra.transition.Transition" + name).asSubclass(Scene.class);
        Screenshot shot = play(type.getConstructor(float.class, Scene.class).newInstance(1f, to), time);

        assertThat(List.of(
                        shot.colorAt(20, 162),
                        shot.colorAt(460, 162),
                        shot.colorAt(243, 300),
                        shot.colorAt(243, 20),
                        shot.colorAt(243, 162)))
                .containsExactlyElementsOf(
                        colors.chars().mapToObj(c -> COLORS.get((char) c)).toList());
        game.advance(1);
        assertThat(game.screenshot().colorAt(1, 1)).isEqualTo(Color4B.BLUE);
    }

    /** At 45 degrees, from an eye 692 points away, the far edge is 136 from the middle and 257 high. */
    @ParameterizedTest
    @CsvSource({"RIGHT_OVER, 0.25, -1, r", "LEFT_OVER, 0.25, 1, r", "RIGHT_OVER, 0.75, 1, b"})
    void aFlipsFarEdgeIsTheShorter(TransitionFlip.Orientation way, float time, int farSide, char face) {
        Screenshot shot = play(new TransitionFlipX(1, to, way), time);

        assertThat(List.of(shot.colorAt(240 + farSide * 133, 286), shot.colorAt(240 - farSide * 220, 318)))
                .containsOnly(COLORS.get(face));
        assertThat(List.of(shot.colorAt(240 + farSide * 133, 292), shot.colorAt(240 + farSide * 139, 160)))
                .containsOnly(Color4B.BLACK);
    }

    @Test
    void aCrossFadeMixesTheTwoAndLetsNoClearColourThrough() {
        game.director().setClearColor(Color4B.GREEN);

        assertThat(play(new TransitionCrossFade(1, to), 0.2f).colorAt(9, 9)).isEqualTo(new Color4B(204, 0, 51, 255));
    }

    @Test
    void aFadeGoesThroughItsColour() {
        assertThat(play(new TransitionFade(1, to, Color3B.WHITE), 0.9f).colorAt(9, 9))
                .isEqualTo(new Color4B(51, 51, 255, 255));
    }

    @Test
    void scenesStandWhereCocos2dPutsThem() {
        play(new TransitionMoveInL(0.5f, to), 10 / 64f);
        assertThat(to.getPositionX()).isCloseTo(-211.672f, within(0.01f));

        game.advance(1);
        play(new TransitionShrinkGrow(0.5f, from), 10 / 64f);
        assertThat(from.getScale()).isCloseTo(0.55946f, within(1e-4f));
        assertThat(to.getScale()).isCloseTo(0.44657f, within(1e-4f));
    }

    private Screenshot play(Scene transition, float seconds) {
        game.director().replaceScene(transition);
        game.step(2);
        game.step(1, seconds);
        return game.screenshot();
    }
}
