package dev.copra.tests.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.text.Label;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class BadAssetTest {
    private static final Image FLAG = Art.quarters(40, 40);

    private final TestGame game;
    private final Scene scene;
    private final TextureCache cache;
    private final Path folder;

    BadAssetTest(TestGame game, @TempDir Path folder) {
        this.game = game;
        this.folder = folder;
        scene = game.show(new Scene());
        cache = game.director().getTextureCache();
        scene.getService(FileUtils.class).addSearchPath(folder.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "empty", "cut", "text", "oversize"})
    void aBadImageIsNamedWithItsPlaceAndChangesNothing(String fault) throws IOException {
        Sprite sprite = Art.put(scene, new Sprite(Art.save(FLAG, folder.resolve("good.png"))), 0, 0);
        byte[] good = Files.readAllBytes(folder.resolve("good.png"));
        spoil(folder.resolve("hero.png"), good, fault);

        assertThatThrownBy(() -> sprite.setTexture("hero.png"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("hero.png", folder.getFileName().toString())
                .hasMessageContaining(fault.equals("oversize") ? "8192" : "");

        assertThat(cache.getTextureForKey("hero.png")).isNull();
        assertThat(sprite.getTexture()).isSameAs(cache.getTextureForKey("good.png"));
        new Painting().add(FLAG, 0, 0).assertIsExactly(game.screenshot());
        Files.write(folder.resolve("hero.png"), good);
        assertThat(cache.addImage("hero.png").getPixelsWide()).as("once mended").isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing", "empty", "cut", "text"})
    void aBadFontIsNamedWithItsPlaceAndChangesNothing(String fault) throws IOException {
        Label label = Art.put(scene, new Label("kept", 20), 0, 0);
        Screenshot before = game.screenshot();
        try (InputStream good = Label.class.getResourceAsStream("CopraSans.ttf")) {
            spoil(folder.resolve("title.ttf"), good.readAllBytes(), fault);
        }

        assertThatThrownBy(() -> label.initWithTTF("lost", "title.ttf", 40))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("title.ttf", folder.getFileName().toString());

        assertThat(List.of(label.getString(), label.getFontName())).containsExactly("kept", Label.DEFAULT_FONT);
        game.screenshot().assertMatches(before, 0);
    }

    @Test
    void anUnknownFrameIsNamed() {
        assertThatThrownBy(() -> new Sprite("#walk1"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"walk1\"", "SpriteFrameCache");
    }

    @Test
    void aFileThatChangedSizeIsNamedWhenItIsNeededAgain() throws IOException {
        Art.put(scene, new Sprite(Art.save(FLAG, folder.resolve("hero.png"))), 0, 0);
        game.screenshot();
        Art.save(Art.quarters(64, 64), folder.resolve("hero.png"));

        GameDriver.current().graphics().remakeContext();

        assertThatThrownBy(game::step)
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("hero.png", "40x40", "64x64");
    }

    @Test
    void aTextureRefusesAnotherThread() {
        Texture2D texture = cache.addImage(FLAG, "flag");

        assertThatThrownBy(CompletableFuture.runAsync(
                        texture::generateMipmap, task -> new Thread(task, "loader").start())::join)
                .hasMessageContaining("thread \"loader\"");
        assertThat(texture.hasMipmaps()).isFalse();
    }

    private static void spoil(Path file, byte[] good, String fault) throws IOException {
        switch (fault) {
            case "empty" -> Files.createFile(file);
            case "cut" -> Files.write(file, Arrays.copyOf(good, good.length / 2));
            case "text" -> Files.writeString(file, "<html>404 Not Found</html>");
            case "oversize" -> {
                ByteBuffer png =
                        ByteBuffer.wrap(good.clone()).putInt(16, 30_000).putInt(20, 30_000);
                CRC32 header = new CRC32();
                header.update(png.array(), 12, 17);
                Files.write(file, png.putInt(29, (int) header.getValue()).array());
            }
            default -> assertThat(file).doesNotExist();
        }
    }
}
