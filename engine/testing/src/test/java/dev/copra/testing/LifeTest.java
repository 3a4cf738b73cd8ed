package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.Key;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(Coins.class)
class LifeTest {
    @Test
    void theFirstSceneIsRunningAtTheFirstLook(TestGame game) {
        assertThat(Director.getInstance().getSceneStackSize()).isZero();
        assertThat(game.find(Coins.Coin.class).isRunning()).isTrue();
    }

    @Test
    void aProvidedServiceWinsOverTheGamesOwnAndSavesOutliveARestart(TestGame game) {
        game.provide(Coins.Bank.class, () -> 100);
        Node first = game.find("coin");
        game.tap(first);
        game.restart();
        game.tap(game.find("coin"));
        assertThat(first.isRunning()).isFalse();
        assertThat(Coins.total()).isEqualTo(200);
    }

    @Test
    void aGameThatHasEndedIgnoresInputAndTimeAndCanStartAgain(TestGame game) {
        game.tap(150, 25);
        game.press(Key.ESCAPE);
        game.release(Key.ESCAPE);
        game.advance(1);
        assertThat(game.hasEnded()).isTrue();
        assertThatThrownBy(() -> game.find("coin")).hasMessageContainingAll("has ended", "restart()");
        game.restart();
        assertThat(game.hasEnded()).isFalse();
        assertThat(Coins.total()).isOne();
    }

    @Test
    void showReplacesTheRunningScene(TestGame game) {
        Scene scene = game.show(new Scene());
        assertThat(scene.isRunning()).isTrue();
        assertThat(game.director().getSceneStackSize()).isOne();
        game.background();
        assertThatThrownBy(() -> game.show(new Scene())).hasMessageContaining("foreground()");
    }

    @Test
    void aDelegateHearsItsWholeLifeAndItsSavesAreRemoved() {
        Diary diary = new Diary();
        Path saves;
        TestGame game = diary.open();
        try (game) {
            saves = Path.of(Application.getInstance().getFileUtils().getWritablePath());
            assertThat(diary.log).isEmpty();
            assertThat(saves).isEmptyDirectory();
            game.background();
            game.foreground();
        }
        assertThat(diary.log).containsExactly("launch", "background", "foreground", "shutdown");
        assertThat(saves).doesNotExist();
        assertThatThrownBy(game::step).hasMessageContaining("closed");
    }

    @Test
    void aGameThatRefusesToLaunchHasEnded() {
        Diary diary = new Diary();
        diary.launches = false;
        try (TestGame game = diary.open()) {
            assertThat(game.hasEnded()).isTrue();
            assertThat(diary.log).containsExactly("launch", "shutdown");
        }
    }

    @Test
    void whatTheGameThrowsReachesTheTest(TestGame game) {
        RuntimeException fault = new RuntimeException("in an update");
        game.find("coin").scheduleUpdate(dt -> {
            throw fault;
        });
        assertThatThrownBy(game::step).isSameAs(fault);
    }

    @Test
    void aClassThatIsNoDelegateIsExplained() {
        class Inner extends Diary {}
        assertThatThrownBy(() -> TestGame.open(Coins.Table.class)).hasMessageContainingAll("neither", "show(scene)");
        assertThatThrownBy(() -> TestGame.open(Inner.class)).hasMessageContaining("static if it is nested");
    }

    @Test
    void aLauncherThatWasNeverGeneratedIsExplained() throws Exception {
        ClassLoader withoutLauncher = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.endsWith("Launcher")) {
                    throw new ClassNotFoundException(name);
                }
                if (!name.equals(Coins.class.getName())) {
                    return super.loadClass(name, resolve);
                }
                try (InputStream in = Coins.class.getResourceAsStream("Coins.class")) {
                    return defineClass(name, ByteBuffer.wrap(in.readAllBytes()), null);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        Class<?> game = withoutLauncher.loadClass(Coins.class.getName());
        assertThatThrownBy(() -> TestGame.open(game))
                .hasMessageContainingAll("CoinsLauncher", "annotationProcessorPaths");
    }

    @Test
    void findSaysWhatIsThereInstead(TestGame game) {
        Node purse = new Node();
        purse.setVisible(false);
        game.find(Coins.Table.class).addChild(purse, 0, "purse");
        Coins.Coin spare = new Coins.Coin(0);
        purse.addChild(spare, 0, "spare");

        assertThat(game.findAll(Sprite.class)).containsExactly((Sprite) game.find("coin"), spare);
        assertThat(game.find(Coins.Coin.class, "spare")).isSameAs(spare);
        assertThat(game.findAll("gem")).isEmpty();
        assertThatThrownBy(() -> game.find(Coins.Coin.class)).hasMessageContainingAll("found 2", "findAll");
        assertThatThrownBy(() -> game.find("gem"))
                .isInstanceOf(AssertionError.class)
                .hasMessage("""
                Expected one Node named "gem", but found none. The running scene is:
                  Table at (0.0, 0.0)
                    Coin "coin" at (150.0, 25.0)
                    Node "purse" at (0.0, 0.0), hidden
                      Coin "spare" at (0.0, 0.0)""");
    }
}
