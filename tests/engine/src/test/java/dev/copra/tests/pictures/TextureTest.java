package dev.copra.tests.pictures;

import static dev.copra.tests.pictures.Painting.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Rect;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class TextureTest {
    private final TestGame game;
    private final Scene scene;

    TextureTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void pngAndJpegFilesShowUpright(@TempDir Path folder) throws IOException {
        Image greys = Art.image(32, 32, (x, y) -> (x / 16 + y / 16 * 2 + 1) * 0x32323200 | 0xff);
        Art.put(scene, new Sprite(Art.save(Art.quarters(33, 17), folder.resolve("Zoe.png"))), 10, 10);
        Art.put(scene, new Sprite(Art.save(greys, folder.resolve("greys.jpg"))), 100, 10);

        new Painting().add(Art.quarters(33, 17), 10, 10).add(greys, 100, 10).assertIsExactly(game.screenshot());
    }

    @Test
    void filteringChangesWhileOnScreenAlsoForAFile(@TempDir Path folder) throws IOException {
        Image pair = Art.image(2, 1, (x, y) -> x == 0 ? Art.RED : Art.BLUE);
        Texture2D texture = game.director().getTextureCache().addImage(Art.save(pair, folder.resolve("pair.png")));
        Art.put(scene, texture, 0, 0).setScale(21);
        Screenshot smooth = game.screenshot();
        assertNear(smooth.colorAt(20, 10), 255 * 11 / 21.0, 0, 255 * 10 / 21.0);

        texture.setAliasTexParameters();
        new Painting().add(pair, 0, 0, 42, 21).assertIsExactly(game.screenshot());
        texture.setAntiAliasTexParameters();
        game.screenshot().assertMatches(smooth, 1);
    }

    @Test
    void pixelArtBetweenTwoPixelsKeepsEveryRowAndColumnOfItsFrame() {
        Image frame = Art.image(31, 31, (x, y) -> (x + 1) * 0x08000000 + (y + 1) * 0x00080000 + 0xff);
        Texture2D sheet = new Texture2D(Art.image(
                77, 59, (x, y) -> x < 9 || y < 9 || x >= 40 || y >= 40 ? Art.BLUE : frame.getPixel(x - 9, y - 9)));
        sheet.setAliasTexParameters();
        Sprite sprite = new Sprite(sheet, new Rect(9, 9, 31, 31));
        scene.addChild(sprite);

        for (int at = 20; at < 300; at += 37) {
            sprite.setPosition(at, at);
            Screenshot shot = game.screenshot();
            Ink ink = Ink.of(shot);
            assertThat(List.of(ink.left(), ink.bottom())).isSubsetOf(at - 16, at - 15);
            new Painting().add(frame, ink.left(), ink.bottom()).assertIsExactly(shot);
        }
    }

    @Test
    void mipmapsAverageWhatSmallDrawingWouldSkip() {
        Texture2D lines = new Texture2D(Art.image(256, 256, (x, y) -> x % 8 < 2 ? Art.WHITE : Art.BLACK));
        Art.put(scene, lines, 0, 0).setScale(1 / 8f);
        assertNear(game.screenshot().colorAt(10, 10), 0, 0, 0);

        lines.generateMipmap();

        assertNear(game.screenshot().colorAt(10, 10), 64, 64, 64);
    }

    @Test
    void aRectanglePastTheEdgeStretchesTheEdgeOrRepeats() {
        Image tile = Art.quarters(10, 6);
        Art.put(scene, Art.solid(8, 8, Art.WHITE), 100, 0);
        Texture2D texture = new Texture2D(tile);
        Art.put(scene, texture, 200, 0);
        game.screenshot();
        Art.put(scene, new Sprite(texture, new Rect(-10, 0, 45, 20)), 0, 0);
        Painting painting =
                new Painting().add(Art.solid(8, 8, Art.WHITE), 100, 0).add(tile, 200, 0);
        Image stretched = Art.image(45, 20, (x, y) -> tile.getPixel(x < 15 ? 0 : 9, Math.min(y, 5)));

        painting.add(stretched, 0, 0).assertIsExactly(game.screenshot());
        texture.setRepeating(true);
        painting.add(Art.image(45, 20, (x, y) -> tile.getPixel(x % 10, y % 6)), 0, 0)
                .assertIsExactly(game.screenshot());
        texture.setRepeating(false);
        painting.add(stretched, 0, 0).assertIsExactly(game.screenshot());
    }

    @Test
    void neighboursOnASharedPageNeverBleedIn() {
        Painting painting = new Painting();
        for (int i = 0; i < 600; i++) {
            // Six pixels and their border fill a shelf, and 600 of them take three.
            Image image = Art.solid(6, 6, i == 300 ? Art.RED : Art.GREEN);
            Sprite sprite = Art.put(scene, image, i == 300 ? 10.3f : -500, 20.7f);
            sprite.setScale(37.3f);
            if (i == 300) {
                painting.add(image, 10.3, 20.7, 6 * 37.3, 6 * 37.3);
            }
        }

        painting.assertIsExactly(game.screenshot());
    }

    @Test
    void texturesTooLargeToShareKeepTheirPlaceInTheOrder() {
        Painting painting = new Painting();
        List<Image> images =
                List.of(Art.quarters(90, 90), Art.quarters(2100, 70), Art.quarters(50, 50), Art.quarters(30, 513));
        for (int i = 0; i < images.size(); i++) {
            int x = i == 1 ? -1000 : 10 * i;
            int y = i == 3 ? -220 : 10 * i;
            Art.put(scene, images.get(i), x, y);
            painting.add(images.get(i), x, y);
        }

        painting.assertIsExactly(game.screenshot());
    }

    @Test
    void moreTexturesThanOnePageHoldsAllShow() {
        Painting painting = new Painting();
        for (int i = 0; i < 20; i++) {
            Image image = Art.solid(512, 512, (i + 1) * 0x0c050900 | 0xff);
            Art.put(scene, image, 20 * i, 10 * i);
            painting.add(image, 20 * i, 10 * i);
        }
        GlCounter gl = GameDriver.current().graphics().count();

        painting.assertIsExactly(game.screenshot());
        assertThat(gl.calls("genTexture")).isEqualTo(3);
    }
}
