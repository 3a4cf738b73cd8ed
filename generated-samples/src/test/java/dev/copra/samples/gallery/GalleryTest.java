package dev.copra.samples.gallery;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.math.Color4B;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@CopraTest(value = Gallery.class, seed = 1)
class GalleryTest {
    @Test
    void pagingOnShowsEverySceneOfThePackageAndComesRound(TestGame game) throws IOException {
        List<String> shown = new ArrayList<>();
        for (Pages.Page page : Pages.ALL) {
            game.step(10);
            shown.add(scene(game).getClass().getSimpleName() + ".java");
            assertThat(title(game)).startsWith(page.title()).endsWith(shown.size() + " / " + Pages.ALL.size());
            assertThat(game.screenshot().colorAt(200, 612)).as(page.title()).isEqualTo(new Color4B(44, 50, 74, 255));
            type(game, Key.PAGE_DOWN);
        }

        assertThat(scene(game)).isInstanceOf(ActionsScene.class);
        try (Stream<Path> sources = Files.list(Path.of("src/main/java/dev/copra/samples/gallery"))) {
            assertThat(sources.map(file -> file.getFileName().toString()).filter(name -> name.endsWith("Scene.java")))
                    .as("the scenes, each of which needs a line in Pages")
                    .containsExactlyInAnyOrderElementsOf(shown);
        }
    }

    @Test
    void theArrowsTurnEveryPageEitherWay(TestGame game) {
        for (int number = Pages.ALL.size(); number > 0; number--) {
            tap(game, "previous");
            assertThat(title(game)).contains(" " + number + " /");
        }
        tap(game, "next");
        assertThat(title(game)).contains(" 2 /");
        type(game, Key.PAGE_UP);
        assertThat(title(game)).contains(" 1 /");
    }

    @Test
    void theBarStaysOverAScenesOwnSuccessor(TestGame game) {
        type(game, Key.PAGE_DOWN);
        Scene first = scene(game);
        tap(game, "title");
        assertThat(scene(game)).isSameAs(first);

        game.tap(480, 300);
        game.advance(1);

        assertThat(scene(game)).isInstanceOf(TransitionsScene.class).isNotSameAs(first);
        game.find(Label.class, "title").setString("Transitions"); // The picture should outlast a new page.
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/title-bar.png"), 8, 100);
        tap(game, "previous");
        assertThat(scene(game)).isInstanceOf(ActionsScene.class);
    }

    @Test
    void turningThePageDropsWhatItPushed(TestGame game) {
        game.director().pushScene(new Scene());
        game.step();
        game.director().popScene();
        game.step();
        assertThat(game.findAll(TitleBar.class)).hasSize(1);

        game.director().pushScene(new Scene());
        game.step();
        tap(game, "next");

        assertThat(scene(game)).isInstanceOf(TransitionsScene.class);
        assertThat(game.director().getSceneStackSize()).isOne();
    }

    private static Scene scene(TestGame game) {
        return requireNonNull(game.director().getRunningScene());
    }

    private static Node inBar(TestGame game, String name) {
        return requireNonNull(game.find(TitleBar.class).getChildByName(name));
    }

    private static String title(TestGame game) {
        return ((Label) inBar(game, "title")).getString();
    }

    private static void tap(TestGame game, String name) {
        game.tap(inBar(game, name));
        game.step();
    }

    private static void type(TestGame game, Key key) {
        game.press(key);
        game.release(key);
        game.step();
    }
}
