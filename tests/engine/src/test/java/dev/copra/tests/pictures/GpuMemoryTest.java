package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.text.Label;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class GpuMemoryTest {
    private static final Image TOO_LARGE_TO_SHARE = Art.quarters(600, 20);

    private final TestGame game;
    private final Scene scene;
    private final TextureCache cache;
    private final GlCounter gl;

    GpuMemoryTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
        cache = game.director().getTextureCache();
        gl = GameDriver.current().graphics().count();
    }

    @Test
    void aTextureIsFreedAtTheEndOfTheFrameOnceNeitherCachedNorShown() {
        Texture2D texture = cache.addImage(TOO_LARGE_TO_SHARE, "wide");
        Sprite sprite = Art.put(scene, texture, 0, 0);
        game.step();
        sprite.removeFromParent();
        game.step();
        assertThat(liveTextures()).as("cached").isOne();

        scene.addChild(sprite);
        cache.removeTexture(texture);
        game.step();
        assertThat(liveTextures()).as("shown").isOne();

        sprite.removeFromParent();
        assertThat(liveTextures()).as("during the frame").isOne();
        game.step();
        assertThat(liveTextures()).isZero();
    }

    @Test
    void aFreedTextureComesBackForWhoeverKeptIt(@TempDir Path folder) throws IOException {
        Sprite sprite = Art.put(scene, new Sprite(Art.save(TOO_LARGE_TO_SHARE, folder.resolve("wide.png"))), 0, 0);
        game.step();
        sprite.removeFromParent();
        cache.removeAllTextures();
        game.step();
        assertThat(liveTextures()).isZero();

        scene.addChild(sprite);

        new Painting().add(TOO_LARGE_TO_SHARE, 0, 0).assertIsExactly(game.screenshot());
    }

    @Test
    void onlyTexturesThatNoRunningNodeShowsCountAsUnused() {
        Texture2D shown = cache.addImage(Art.quarters(8, 8), "shown");
        Art.put(scene, shown, 0, 0).setVisible(false);
        Art.put(scene, cache.addImage(Art.quarters(8, 8), "gone"), 0, 0).removeFromParent();
        shown.setAliasTexParameters();

        cache.removeUnusedTextures();

        assertThat(cache.getTextureForKey("shown")).isSameAs(shown);
        assertThat(cache.getTextureForKey("gone")).isNull();
    }

    @Test
    void aStreamOfShortLivedTexturesStaysOnOnePage() {
        Sprite sprite = Art.put(scene, new Sprite(), 0, 0);
        for (int frame = 0; frame < 40; frame++) {
            sprite.initWithTexture(new Texture2D(Art.solid(500, 500, Art.RED)));
            game.step();
        }

        assertThat(gl.calls("genTexture")).isOne();
    }

    @Test
    void everyGlObjectIsGoneAfterShutdown() {
        Art.put(scene, cache.addImage(TOO_LARGE_TO_SHARE, "wide"), 0, 0);
        scene.addChild(new Label("bye", 20));
        game.director().setDisplayStats(true);
        game.step();

        game.director().end();
        game.step();

        assertThat(game.hasEnded()).isTrue();
        for (String kind : List.of("genTexture", "genBuffer", "genVertexArray", "createShader", "createProgram")) {
            assertThat(gl.calls(kind.replaceFirst("gen|create", "delete")))
                    .as(kind)
                    .isPositive()
                    .isEqualTo(gl.calls(kind));
        }
    }

    private int liveTextures() {
        return gl.calls("genTexture") - gl.calls("deleteTexture");
    }
}
