package dev.copra.samples.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tilemap.TMXLayer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@CopraTest(width = 960, height = 640)
class TileMapSceneTest {
    @Test
    void aTapRaisesSandFromTheWater(TestGame game) {
        game.show(new TileMapScene());
        game.tap(480, 116);

        assertThat(game.find(TMXLayer.class).getTileGIDAt(11, 11)).isEqualTo(2);
        game.screenshot().assertMatches(Path.of("src/test/screenshots/gallery/tilemap.png"));
    }
}
