package dev.copra.tests.tilemap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.AssetLoader;
import dev.copra.asset.AssetException;
import dev.copra.render.TextureCache;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tilemap.TMXTiledMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class MapPreloadingTest {
    @Test
    void preloadingAMapCachesItsImagesAndReportsAWrongOne(TestGame game, @TempDir Path path) {
        MapFolder folder = MapFolder.in(path);
        folder.picture("sky.png", 8, 8, (x, y) -> -1);
        String good = folder.write(
                "good.tmx",
                "<map width='1' height='1' tilewidth='16' tileheight='16'>" + MapFolder.SHEET.formatted("")
                        + "<group><imagelayer><image source='sky.png'/></imagelayer></group></map>");
        String wrong = folder.write("wrong.tmx", "<map width='wide'/>");
        List<AssetException> errors = new ArrayList<>();
        TextureCache textures = game.director().getTextureCache();

        game.director().getService(AssetLoader.class).preload(good, wrong).onError(errors::add);
        game.step(2);

        assertThat(errors).singleElement().asString().contains("wrong.tmx");
        assertThat(textures.getCachedCount()).isEqualTo(2);
        game.show(new Scene()).addChild(new TMXTiledMap(good));
        assertThat(textures.getCachedCount()).isEqualTo(2);
    }
}
