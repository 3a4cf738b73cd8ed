package dev.copra.tests.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.action.Animate;
import dev.copra.math.Rect;
import dev.copra.render.Animation;
import dev.copra.render.AnimationCache;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Cases whose results were recorded from cocos2d. */
@CopraTest
class ConformanceTest {
    private final SpriteFrameCache cache = SpriteFrameCache.getInstance();
    private final List<String> lines = new ArrayList<>();
    private Path cases;

    @BeforeEach
    void loadTheAtlas() {
        cases = Assets.shared("conformance").root();
        cache.addSpriteFramesWithFile("res/atlas.plist");
    }

    @Test
    void framesOfAnAtlas() throws IOException {
        cache.addSpriteFramesWithFile("res/items.plist", "res/items.png");
        for (String name : List.of("plain.png", "rotated.png", "trimmed.png", "both.png", "coin.png", "key.png")) {
            SpriteFrame frame = cache.requireSpriteFrame(name);
            Rect rect = frame.getRect();
            Sprite sprite = new Sprite(frame);
            show(name, "rect", rect.x(), rect.y(), rect.width(), rect.height(), "rotated", frame.isRotated());
            show(
                    name,
                    "offset",
                    frame.getOffset().x(),
                    frame.getOffset().y(),
                    "original",
                    frame.getOriginalSize().width(),
                    frame.getOriginalSize().height());
            show(
                    name,
                    "sprite",
                    sprite.getContentSize().width(),
                    sprite.getContentSize().height(),
                    sprite.isTextureRectRotated(),
                    sprite.getOffsetPosition().x(),
                    sprite.getOffsetPosition().y());
        }
        show("missing", cache.getSpriteFrameByName("nothing.png") == null);
        cache.addSpriteFrame(new SpriteFrame("res/flag.png", new Rect(0, 0, 5, 6)), "own");
        show("own", new Sprite("#own").getContentSize().height());
        cache.removeSpriteFramesFromFile("res/items.plist");
        show(
                "removed",
                cache.getSpriteFrameByName("coin.png") == null,
                cache.getSpriteFrameByName("plain.png") == null);

        assertThat(lines).isEqualTo(Files.readAllLines(cases.resolve("sprite-atlas-frames.expected")));
    }

    @Test
    void flippedFramesOfAnAtlas(TestGame game) {
        Scene scene = game.show(new Scene());
        List<String> names = List.of("#plain.png", "#rotated.png", "#trimmed.png", "#both.png");
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                Sprite sprite = new Sprite(names.get(row));
                sprite.setPosition(75 + column * 110, 275 - row * 76);
                sprite.setFlippedX(column % 2 == 1);
                sprite.setFlippedY(column >= 2);
                scene.addChild(sprite);
            }
        }
        game.screenshot().assertMatches(cases.resolve("draw-atlas-frames.expected.png"));
    }

    @Test
    void animate(TestGame game) throws IOException {
        game.show(new Scene());
        List<SpriteFrame> frames = IntStream.rangeClosed(1, 4)
                .mapToObj(i -> cache.requireSpriteFrame("walk" + i + ".png"))
                .toList();
        Animation walk = new Animation(frames, 0.11f);
        show(
                "animation",
                walk.getDuration(),
                walk.getDelayPerUnit(),
                walk.getTotalDelayUnits(),
                walk.getLoops(),
                walk.getRestoreOriginalFrame());
        trial(game, "once", new Animate(walk));
        trial(game, "reversed", new Animate(walk).reverse());
        trial(game, "two-loops", new Animate(new Animation(frames, 0.11f, 2)));
        Animation built = new Animation();
        built.addSpriteFrame(frames.get(3));
        built.addSpriteFrameWithFile("res/disc.png");
        built.setDelayPerUnit(0.2f);
        built.setRestoreOriginalFrame(true);
        trial(game, "restored", new Animate(built));
        AnimationCache.getInstance().addAnimationsWithFile("res/animations.plist");
        trial(game, "from-plist", new Animate(AnimationCache.getInstance().requireAnimation("limp")));

        assertThat(lines).isEqualTo(Files.readAllLines(cases.resolve("action-animate.expected")));
    }

    private void trial(TestGame game, String label, Animate action) {
        Sprite sprite = new Sprite("#plain.png");
        List<Object> seen = new ArrayList<>(List.of(label, action.getDuration(), "widths"));
        game.director().getRunningScene().addChild(sprite);
        sprite.runAction(action);
        game.step(3, 1 / 64.0);
        for (int i = 0; i < 14; i++) {
            seen.add(sprite.getContentSize().width());
            game.step(6, 1 / 64.0);
        }
        show(seen.toArray());
    }

    private void show(Object... values) {
        lines.add(Arrays.stream(values)
                .map(value -> value instanceof Float number
                        ? BigDecimal.valueOf(Math.round(number * 1000), 3)
                                .stripTrailingZeros()
                                .toPlainString()
                        : value.toString())
                .collect(Collectors.joining(" ")));
    }
}
