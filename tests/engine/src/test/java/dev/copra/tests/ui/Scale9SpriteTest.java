package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import dev.copra.scene.Sprite;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import dev.copra.ui.Button;
import dev.copra.ui.LoadingBar;
import dev.copra.ui.Scale9Sprite;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class Scale9SpriteTest extends UiFixture {
    Scale9SpriteTest(TestGame game) {
        super(game);
    }

    @Test
    void matchesTheRecordedPicture() {
        panel(50, 260, 48, 48);
        panel(200, 260, 180, 48);
        panel(50, 120, 40, 160);
        panel(190, 130, 120, 100).setCapInsets(new Rect(6, 6, 36, 36));
        panel(300, 40, 100, 60).setAnchorPoint(0, 0);
        panel(390, 220, 110, 56).setRotation(90);

        Recordings.assertRecorded(game, "draw-scale9", 4, 0);
    }

    @Test
    void aRotatedAndTrimmedFrameLooksLikeTheWholePicture() {
        // 12 by 18 pixels, of which 9 by 13 are not clear, from (1, 2) on.
        Texture2D whole = texture(12, 18, (x, y) -> x < 1 || x > 9 || y < 2 || y > 14 ? 0 : color(x, y));
        Texture2D packed = texture(20, 20, (x, y) -> color(y - 4 + 1, 12 - (x - 3) + 2));
        Rect insets = new Rect(4, 6, 4, 6);
        Scale9Sprite sprite = put(new Scale9Sprite(new SpriteFrame(whole, whole.getBounds()), insets), 240, 160);
        sprite.setContentSize(88, 132);
        Screenshot expected = game.screenshot();
        assertThat(expected.colorAt(197.5f, 223.5f)).isEqualTo(Color4B.fromRgba(color(1, 2)));

        sprite.setSpriteFrame(
                new SpriteFrame(packed, new Rect(3, 4, 9, 13), true, new Vec2(-0.5f, 0.5f), new Size(12, 18)), insets);
        game.screenshot().assertMatches(expected, 0);
    }

    @Test
    void hasNoSeamsAtAnyPlaceOrSize() {
        Texture2D glass = texture(9, 9, (x, y) -> 0xffffff80);
        Scale9Sprite sprite = put(new Scale9Sprite(new SpriteFrame(glass, glass.getBounds()), Rect.ZERO), 0, 0);
        sprite.setScale(9.7f);
        for (int i = 0; i < 8; i++) {
            sprite.setPosition(240 + i / 4f, 160.5f);
            sprite.setContentSize(4 + i * 1.3f, 9.1f);
            sprite.setRotation(i % 4 * 7);
            Screenshot shot = game.screenshot();
            Set<Integer> reds = new HashSet<>();
            for (int at = 0; at < 160 * 160; at++) {
                reds.add(shot.pixel(160 + at % 160, 80 + at / 160).r());
                Vec2 inside =
                        sprite.convertToNodeSpace(new Vec2(160.5f + at % 160, 239.5f - (float) Math.floor(at / 160.0)));
                if (new Rect(0.2f, 0.2f, sprite.getContentSize().width() - 0.4f, 8.7f).containsPoint(inside)) {
                    assertThat(shot.pixel(160 + at % 160, 80 + at / 160).r()).isEqualTo(128);
                }
            }
            assertThat(reds).containsExactlyInAnyOrder(0, 128);
        }
    }

    @Test
    void negativeInsetsAreRefused() {
        assertThatThrownBy(() -> new Scale9Sprite().setCapInsets(new Rect(4, 4, -2, 3)))
                .hasMessageContaining("negative");
    }

    @Test
    void skinnedWidgetsShowTheirImages() {
        String flag = Recordings.asset("flag.png");
        Sprite plain = put(new Sprite(flag), 100, 100);
        Screenshot whole = game.screenshot();
        plain.removeFromParent();
        Button button = put(new Button(flag), 100, 100);
        game.screenshot().assertMatches(whole, 1);
        button.removeFromParent();

        put(new LoadingBar(flag, 50), 100, 100);
        Screenshot half = game.screenshot();
        assertThat(half.colorAt(95, 110)).isEqualTo(whole.colorAt(95, 110));
        assertThat(half.colorAt(105, 110)).isEqualTo(Color4B.BLACK).isNotEqualTo(whole.colorAt(105, 110));
    }

    private static int color(int x, int y) {
        return (x * 20 & 0xff) << 24 | (y * 14 & 0xff) << 16 | 0xff;
    }

    private static Texture2D texture(int width, int height, IntBinaryOperator pixel) {
        ByteBuffer bytes = ByteBuffer.allocate(width * height * 4);
        for (int at = 0; at < width * height; at++) {
            bytes.putInt(at * 4, pixel.applyAsInt(at % width, at / width));
        }
        Texture2D texture = new Texture2D(new Image(width, height, bytes));
        texture.setAliasTexParameters();
        return texture;
    }

    private Scale9Sprite panel(float x, float y, float width, float height) {
        Scale9Sprite sprite = put(new Scale9Sprite(Recordings.asset("panel.png")), x, y);
        sprite.setContentSize(width, height);
        return sprite;
    }
}
