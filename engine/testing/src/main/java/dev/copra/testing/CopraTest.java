package dev.copra.testing;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test of a class its own game, save folder and random seed. Test methods, {@code @BeforeEach} and
 * {@code @AfterEach} methods and constructors may take it as a {@link TestGame} parameter.
 *
 * <pre>{@code
 * @CopraTest(Stars.class)
 * class StarsTest {
 *     @Test
 *     void spaceBoostsTheShip(TestGame game) {
 *         game.press(Key.SPACE);
 *         game.advance(1);
 *         assertEquals(160, game.find(Ship.class).getPositionX(), 1);
 *     }
 * }
 * }</pre>
 *
 * <p>The game exists before the test's instance does, so field initialisers may make nodes. The nearest annotation
 * counts, and counts whole: that of the method, else of its class or a superclass, else of an enclosing class.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(CopraExtension.class)
public @interface CopraTest {
    /** The {@link #seed()} that stands for one derived from the test's name. */
    long SEED_FROM_NAME = Long.MIN_VALUE;

    /**
     * A {@code @GameDelegate} class, or an {@code ApplicationDelegate} with a constructor that takes nothing. By default
     * the game is an empty one of 480 by 320 points.
     */
    Class<?> value() default void.class;

    /** The seed of the game's random numbers. By default it differs from test to test, but not from run to run. */
    long seed() default SEED_FROM_NAME;

    /** The frame's width, given together with its height. By default the game chooses, as it does for its window. An
     * empty game takes it as its design size too. */
    int width() default 0;

    /** The frame's height, given together with its width. */
    int height() default 0;

    /** The player's language and region, as a tag like {@code fr-CA}. */
    String locale() default "en-US";
}
