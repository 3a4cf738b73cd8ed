package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.math.Size;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@CopraTest(Coins.class)
class InjectionTest {
    private final Sprite sprite = new Sprite("art/red.png");
    private final Director atConstruction = Director.getInstance();
    private final TestGame constructed;
    private TestGame before;

    InjectionTest(TestGame game) {
        constructed = game;
    }

    @BeforeEach
    void remember(TestGame game) {
        before = game;
    }

    @AfterEach
    void isStillTheSameGame(TestGame game) {
        assertThat(game).isSameAs(constructed).isSameAs(before);
        assertThat(Director.getInstance()).isSameAs(atConstruction);
    }

    @RepeatedTest(2)
    void eachRepetitionHasFreshSaves(TestGame game) {
        game.tap(game.find("coin"));
        assertThat(Coins.total()).isOne();
    }

    @Test
    void aNodeFromAFieldInitialiserCanBeShown(TestGame game) {
        game.show(new Scene()).addChild(sprite);
        assertThat(game.find(Sprite.class)).isSameAs(sprite);
    }

    @Test
    @CopraTest(seed = 42, width = 64, height = 48, locale = "fr-CA")
    void aMethodsOwnAnnotationWins(TestGame game) {
        assertThat(game.director().getWinSize()).isEqualTo(new Size(64, 48));
        assertThat(game.director().getRandom().nextLong()).isEqualTo(new Random(42).nextLong());
        assertThat(Application.getInstance().getCurrentLanguage()).isEqualTo(Locale.CANADA_FRENCH);
    }

    @Test
    @CopraTest(value = Coins.class, width = 800, height = 600)
    void aFrameSizeLeavesTheDelegatesDesignAlone(TestGame game) {
        assertThat(game.director().getOpenGLView().getFrameSize()).isEqualTo(new Size(800, 600));
        assertThat(game.director().getWinSize()).isEqualTo(new Size(200, 100));
    }

    @Test
    @CopraTest(Tiny.class)
    void aNestedDelegatesLauncherIsFound(TestGame game) {
        assertThat(game.director().getWinSize()).isEqualTo(new Size(3, 2));
    }

    @Test
    @CopraTest(Diary.class)
    void aHandwrittenDelegateIsMade(TestGame game) {
        assertThat(game.hasEnded()).isFalse();
    }

    @TestFactory
    Stream<DynamicTest> dynamicTestsShareTheirFactorysGame(TestGame game) {
        return Stream.of("first", "second")
                .map(name -> DynamicTest.dynamicTest(
                        name, () -> assertThat(Director.getInstance()).isSameAs(game.director())));
    }

    @Nested
    class Inheriting {
        private final Director inner = Director.getInstance();

        @Test
        void sharesOneGameWithItsOuterInstance(TestGame game) {
            assertThat(game.director()).isSameAs(inner).isSameAs(atConstruction);
            assertThat(game.findAll(Coins.Coin.class)).hasSize(1);
        }
    }

    @Nested
    @CopraTest
    class WithItsOwnAnnotation {
        @Test
        void playsAnEmptyGame(TestGame game) {
            assertThat(game.director().getWinSize()).isEqualTo(new Size(480, 320));
            assertThatThrownBy(() -> game.find(Scene.class)).hasMessageContaining("No scene is running");
        }
    }

    @GameDelegate(designWidth = 3, designHeight = 2)
    static final class Tiny {
        @OnLaunch
        void launch() {}
    }
}
