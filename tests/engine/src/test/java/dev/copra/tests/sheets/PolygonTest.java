package dev.copra.tests.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import dev.copra.math.Color4B;
import dev.copra.render.SpriteFrameCache;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sheet of 64 by 32 that is red above the diagonal from its bottom left, and blue below. Each half is a frame. */
@CopraTest
class PolygonTest {
    private final SpriteFrameCache frames = SpriteFrameCache.getInstance();
    private final TestGame game;
    private final Assets assets;

    PolygonTest(TestGame game, @TempDir Path folder) throws IOException {
        this.game = game;
        assets = Assets.in(folder);
        BufferedImage image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 32; i++) {
            image.setRGB(i % 64, i / 64, i % 64 + 2 * (i / 64) < 64 ? 0xff0000 : 0x0000ff);
        }
        ImageIO.write(image, "png", folder.resolve("halves.png").toFile());
    }

    @Test
    void aFrameShowsNothingOfTheNeighbourInItsRectangle() {
        load("0 1 2", "0 0 64 0 0 32");
        Sprite red = new Sprite("#red");
        assertThat(corners(red)).isEqualTo("r..r");

        red.setFlippedX(true);
        assertThat(corners(red)).isEqualTo(".rr.");
        assertThat(corners(new Sprite(Objects.requireNonNull(red.getSpriteFrame()))))
                .isEqualTo("r..r");
        assertThat(corners(new Sprite("#turned"))).isEqualTo(".bb.");

        red.setTexture("halves.png");
        assertThat(corners(red)).isEqualTo("brrb");
    }

    @Test
    void jsonHasPolygonsTooAndARectangleThatIsNotSharedStaysOne() {
        String frame = """
                "%s": {"frame": {"x": %d, "y": 0, "w": %d, "h": 32}, "verticesUV": [[0, 0], [48, 0], [0, 32]], "triangles": [[0, 1, 2]]}""";
        assets.text(
                "halves.json",
                "{\"frames\": {"
                        + String.join(
                                ",",
                                frame.formatted("red", 0, 48),
                                frame.formatted("other", 40, 10),
                                frame.formatted("alone", 50, 14),
                                frame.formatted("copy", 50, 14))
                        + "}}");
        frames.addSpriteFramesWithFile("halves.json");

        assertThat(corners(new Sprite("#red"))).isEqualTo("r..r");
        assertThat(frames.requireSpriteFrame("alone").getPolygon()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "0 1 3, 0 0 64 0 0 32, triangles: expected whole numbers below 3",
        "0 1, 0 0 64 0 0 32, triangles: expected three vertices",
        "0 1 2, 0 0 64 0 0, verticesUV: expected an x and a y",
        "0 1 2, 0 0 x 0 0 32, numbers"
    })
    void aWrongPolygonIsNamed(String triangles, String vertices, String cause) {
        assertThatThrownBy(() -> load(triangles, vertices))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("halves.plist", "red", cause);
        assertThat(frames.getCachedCount()).isZero();
    }

    private void load(String triangles, String vertices) {
        String frame = """
                <key>%s</key><dict><key>textureRect</key><string>{{0,0},%2$s}</string><key>spriteSize</key><string>%2$s</string>
                <key>textureRotated</key><%3$s/><key>triangles</key><string>%4$s</string><key>verticesUV</key><string>%5$s</string></dict>""";
        assets.text(
                "halves.plist",
                Assets.plist("<key>frames</key><dict>"
                        + frame.formatted("red", "{64,32}", false, triangles, vertices)
                        + frame.formatted("turned", "{32,64}", true, "0 1 2", "64 0 64 32 0 32")
                        + "</dict><key>metadata</key><dict><key>format</key><integer>3</integer></dict>"));
        frames.addSpriteFramesWithFile("halves.plist");
    }

    /** Returns the colours at a sprite's left and right, and then at its upper right and upper left. */
    private String corners(Sprite sprite) {
        sprite.removeFromParent();
        sprite.setContentSize(200, 200);
        sprite.setPosition(100, 100);
        game.show(new Scene()).addChild(sprite);
        Screenshot shot = game.screenshot();
        StringBuilder colors = new StringBuilder();
        for (Color4B color :
                List.of(shot.colorAt(20, 100), shot.colorAt(180, 100), shot.colorAt(190, 150), shot.colorAt(10, 150))) {
            colors.append(color.equals(Color4B.RED) ? 'r' : color.equals(Color4B.BLUE) ? 'b' : '.');
        }
        return colors.toString();
    }
}
