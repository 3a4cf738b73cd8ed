package dev.copra.samples.hello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.Key;
import dev.copra.samples.hello.HelloWorld.Coconut;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(HelloWorld.class)
class HelloWorldTest {
    @Test
    void showsTheCoconutAndTheGreeting(TestGame game) {
        game.screenshot().assertMatches(Path.of("src/test/screenshots/hello.png"), 8);
    }

    @Test
    void aTapOnTheCoconutSpinsItOnce(TestGame game) {
        Coconut coconut = game.find(Coconut.class);
        game.tap(coconut);
        game.advance(1);
        assertThat(coconut.getRotation()).isCloseTo(360, within(0.01f));
    }

    @Test
    void soDoesTheSpaceBar(TestGame game) {
        game.press(Key.SPACE);
        game.advance(1);
        assertThat(game.find(Coconut.class).getRotation()).isCloseTo(360, within(0.01f));
    }

    @Test
    void aTapBesideItDoesNothing(TestGame game) {
        game.tap(20, 20);
        game.advance(1);
        assertThat(game.find(Coconut.class).getRotation()).isZero();
    }
}
