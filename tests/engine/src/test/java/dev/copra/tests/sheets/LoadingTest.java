package dev.copra.tests.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.AssetLoader;
import dev.copra.app.Director;
import dev.copra.app.LoaderScene;
import dev.copra.app.Loading;
import dev.copra.asset.AssetException;
import dev.copra.render.AnimationCache;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class LoadingTest {
    private static final List<String> IMAGES = List.of("a.png", "b.png", "c.png", "d.png");

    private final TestGame game;
    private final TextureCache textures = TextureCache.getInstance();
    private final AssetLoader loader = Director.getInstance().getAssetLoader();
    private final List<Object> log = new ArrayList<>();
    private Assets assets;

    LoadingTest(TestGame game) {
        this.game = game;
        game.show(new Scene());
    }

    @BeforeEach
    void writeImages(@TempDir Path folder) {
        assets = Assets.in(folder);
        IMAGES.forEach(name -> assets.image(name, 2, 2));
    }

    @Test
    void oneFileArrivesInEachStep() {
        Loading loading = loader.preload(IMAGES)
                .onProgress(progress -> log.add(progress.getProgress()))
                .onComplete(() -> log.add("done"));
        for (int i = 0; i < 4; i++) {
            assertThat(textures.getCachedCount()).isEqualTo(i);
            game.step();
        }
        assertThat(log).containsExactly(0.25f, 0.5f, 0.75f, 1f, "done");
        assertThat(loading.isDone()).isTrue();
    }

    @Test
    void eachTypeOfFileReachesItsCache() throws IOException {
        assets.sheet("s", "walk");
        assets.text("moves.plist", Assets.plist("""
                <key>animations</key><dict><key>go</key><dict><key>delay</key><real>0.1</real>
                  <key>frames</key><array><string>walk</string></array></dict></dict>
                """));
        assets.text("level.json", "{\"frames\": [1, 2], \"animations\": 3}");
        assets.text("notes.txt", "");
        try (InputStream font = Label.class.getResourceAsStream("CopraSans.ttf")) {
            assets.bytes("font.ttf", font.readAllBytes());
        }

        loader.preload("moves.plist", "s.json", "s.png", "level.json", "notes.txt", "font.ttf")
                .finish();

        assertThat(SpriteFrameCache.getInstance().requireSpriteFrame("walk").getTexture())
                .isSameAs(textures.getTextureForKey("s.png"));
        assertThat(AnimationCache.getInstance().getAnimationNames()).containsExactly("go");
        game.director().purgeCachedData();
        assertThat(game.director().getCachedBytes()).isZero();
    }

    @Test
    void errorsNameTheirFilesAndTheRestGoesOn() {
        List<String> bad = List.of("bad.png", "bad.json", "bad.plist", "bad.ttf");
        bad.forEach(name -> assets.text(name, "rubbish"));
        List<String> names = new ArrayList<>(bad);
        names.addAll(List.of("gone.txt", "a.png"));
        Loading loading = loader.preload(names).onError(log::add);
        game.step(7);
        assertThat(loading.isDone()).isTrue();
        assertThat(log).hasSize(5).isEqualTo(loading.getErrors());
        for (int i = 0; i < 5; i++) {
            assertThat(loading.getErrors().get(i)).hasMessageContaining(names.get(i));
        }
        assertThat(textures.getCachedCount()).isEqualTo(1);
    }

    @Test
    void anErrorThatNobodyTakesIsThrownInTheFrame() {
        Loading loading = loader.preload("gone.png", "a.png");
        assertThatThrownBy(game::step).isInstanceOf(AssetException.class).hasMessageContaining("gone.png");
        assertThat(loading.isCancelled()).isTrue();
    }

    @Test
    void cancellingDropsTheRestAndLeavesOtherLoadingsAlone() {
        Loading loading = loader.preload("a.png", "b.png", "c.png").onProgress(Loading::cancel);
        loading.onComplete(() -> log.add("first"));
        loader.preload("d.png").onComplete(() -> log.add("second"));
        game.step(5);
        assertThat(log).containsExactly("second");
        assertThat(textures.getCachedCount()).isEqualTo(2);
    }

    @Test
    void nothingToLoadCompletesInTheNextFrame() {
        Loading loading = loader.preload().onComplete(() -> log.add("done"));
        assertThat(log).isEmpty();
        game.step();
        loading.onComplete(() -> log.add("late"));
        assertThat(log).containsExactly("done", "late");
        assertThat(loading.getProgress()).isEqualTo(1);
    }

    @Test
    void imagesArriveInOrderAsTheTexturesThatTheCacheKeeps() {
        textures.addImageAsync("a.png", log::add);
        textures.addImageAsync("b.png", log::add);
        textures.addImageAsync("gone.png", log::add, error -> log.add("error"));
        textures.addImageAsync("c.png", log::add);
        textures.unbindImageAsync("b.png");
        Texture2D meanwhile = textures.addImage("a.png");
        assertThat(log).isEmpty();
        game.step(3);
        assertThat(log).containsExactly(meanwhile, "error", textures.getTextureForKey("c.png"));
        assertThat(textures.getTextureForKey("b.png")).isNull();
    }

    @Test
    void theLoaderSceneFillsItsBarAndMakesTheNextSceneLast() {
        LoaderScene scene = game.show(new LoaderScene(IMAGES, () -> {
            log.add(textures.getCachedCount());
            return new Scene();
        }));
        game.step(2);
        assertThat(scene.getLabel().getString()).isEqualTo("50%");
        assertThat(scene.getBar().getContentSize().width()).isEqualTo(120);
        game.step(2);
        assertThat(scene.getLabel().getString()).isEqualTo("100%");
        assertThat(game.director().getRunningScene()).isSameAs(scene);
        game.step(3);
        assertThat(log).containsExactly(4);
        assertThat(game.director().getRunningScene()).isNotSameAs(scene);
    }

    @Test
    void aCoveredLoaderSceneWaitsUntilItShowsAgain() {
        LoaderScene.preload(IMAGES, () -> log.add("loaded"));
        game.step();
        game.director().pushScene(new Scene());
        game.step(10);
        assertThat(log).isEmpty();
        game.director().popScene();
        game.step(5);
        assertThat(log).containsExactly("loaded");
    }

    @Test
    void aReplacedLoaderSceneGivesUp() {
        game.show(new LoaderScene(IMAGES, Scene::new));
        Scene other = game.show(new Scene());
        game.step(10);
        assertThat(game.director().getRunningScene()).isSameAs(other);
        assertThat(textures.getCachedCount()).isEqualTo(1);
    }
}
