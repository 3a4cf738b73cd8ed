package dev.copra.tests.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import dev.copra.app.Director;
import dev.copra.asset.FileUtils;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.render.Animation;
import dev.copra.render.AnimationCache;
import dev.copra.render.AnimationFrame;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.internal.sheet.Sheet;
import dev.copra.render.internal.sheet.SheetFiles;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that real packers wrote, against values that were worked out without an engine. */
@CopraTest
class RealSheetsTest {
    private final SpriteFrameCache frames = SpriteFrameCache.getInstance();
    private final AnimationCache animations = AnimationCache.getInstance();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sheets/three-formats/textureatlas_cocos2d-original.plist",
                "sheets/three-formats/textureatlas_cocos2d-0.99.4.plist",
                "sheets/three-formats/textureatlas_cocos2d.plist",
                "sheets/gameobjects.plist",
                "sheets/Zwoptex.plist",
                "sheets/grossini-generic.plist",
                "animations/grossini.plist",
                "animations/grossini_gray.plist",
                "animations/grossini_blue.plist",
                "animations/grossini_family.plist",
                "texturepacker/building1.json",
                "texturepacker/cityscene.json",
                "aseprite/16x16Deliveryman.json",
                "aseprite/boonga.json"
            })
    void loadsWithItsKnownValues(String file) throws Exception {
        Path root = Assets.shared("formats").root();
        if (file.contains("three-formats")) {
            frames.addSpriteFramesWithFile(file, "sheets/three-formats/textureatlas_cocos2d_allformats.png");
        } else {
            frames.addSpriteFramesWithFile(file);
        }
        List<String[]> facts = Files.readAllLines(root.resolve("FACTS.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[0].equals(file) && !row[1].matches("format|layout"))
                .toList();
        assertThat(facts).hasSizeGreaterThan(2);
        for (String[] row : facts) {
            assertThat(measure(file, row[1], row[2])).as(row[1]).isEqualTo(row[2]);
        }
    }

    @Test
    void aBinaryPlistGivesTheSameFrames(@TempDir Path folder) throws Exception {
        Path root = Assets.shared("formats").root();
        frames.addSpriteFramesWithFile("sheets/gameobjects.plist");
        List<String> fromXml = describeAll();
        frames.removeSpriteFrames();
        Path binary = folder.resolve("binary.plist");
        BinaryPropertyListWriter.write(PropertyListParser.parse(root.resolve("sheets/gameobjects.plist")), binary);
        frames.addSpriteFramesWithFile(binary.toString(), "sheets/gameobjects.png");
        assertThat(describeAll()).hasSize(25).isEqualTo(fromXml);
    }

    /** In these images every frame is white at its top left alone. */
    @ParameterizedTest
    @ValueSource(strings = {"sheets/grossini-generic.plist", "texturepacker/building1.json"})
    void turnedFramesAreDrawnUpright(String file, TestGame game) {
        Assets.shared("formats");
        frames.addSpriteFramesWithFile(file);
        Sprite sprite = new Sprite();
        sprite.setIgnoreAnchorPointForPosition(true);
        game.show(new Scene()).addChild(sprite);
        for (String name : frames.getSpriteFrameNames()) {
            sprite.setSpriteFrame(name);
            Rect rect = sprite.getTextureRect();
            float left = sprite.getOffsetPosition().x();
            float top = sprite.getOffsetPosition().y() + rect.height();
            Screenshot shot = game.screenshot();
            Color4B white = new Color4B(255, 255, 255, 255);
            assertThat(shot.colorAt(left + 2, top - 2)).as(name).isEqualTo(white);
            assertThat(shot.colorAt(left + rect.width() - 2, top - 2)).as(name).isNotEqualTo(white);
        }
    }

    @Test
    void readsAnAnimationPlistOfTheFirstFormat() {
        Assets.shared("formats");
        for (String sheet : List.of("grossini", "grossini_gray", "grossini_blue")) {
            frames.addSpriteFramesWithFile("animations/" + sheet + ".plist");
        }
        animations.addAnimationsWithFile("animations/animations.plist");
        assertThat(animations.getAnimationNames()).containsExactly("dance_1", "dance_2", "dance_3");
        Map.of(
                        "dance_1",
                        "grossini_dance_01.png",
                        "dance_2",
                        "grossini_dance_gray_01.png",
                        "dance_3",
                        "grossini_blue_01.png")
                .forEach((name, first) -> {
                    Animation dance = animations.requireAnimation(name);
                    assertThat(dance.getFrames()).hasSize(name.equals("dance_3") ? 4 : 14);
                    assertThat(dance.getDelayPerUnit()).isEqualTo(0.2f);
                    assertThat(dance.getFrames().get(0).getSpriteFrame()).isSameAs(frames.requireSpriteFrame(first));
                });
    }

    @Test
    void readsAnAnimationPlistOfTheSecondFormatWithItsSheets() {
        Assets.shared("formats");
        animations.addAnimationsWithFile("animations/animations-2.plist");
        assertThat(animations.getAnimationNames()).containsExactly("dance_1");
        Animation dance = animations.requireAnimation("dance_1");
        assertThat(dance.getFrames()).hasSize(14);
        assertThat(dance.getDelayPerUnit()).isEqualTo(0.2f);
        assertThat(dance.getTotalDelayUnits()).isEqualTo(14);
        assertThat(dance.getLoops()).isEqualTo(2);
        assertThat(dance.getFrames().get(0).getUserInfo()).isEqualTo(Map.of("firstframe", true));
        assertThat(List.of("grossini", "grossini_blue", "grossini_family"))
                .allMatch(sheet -> frames.isSpriteFramesWithFileLoaded("animations/" + sheet + ".plist"));
    }

    @Test
    void aPreloadedAnimationPlistMayUseTheSheetsOfALaterOne() {
        Assets.shared("formats");
        Director.getInstance()
                .getAssetLoader()
                .preload(
                        "animations/animations.plist",
                        "animations/animations-2.plist",
                        "animations/grossini_gray.plist")
                .finish();
        assertThat(animations.getAnimationNames()).containsExactly("dance_1", "dance_2", "dance_3");
    }

    private String measure(String file, String fact, String expected) {
        String title = file.replaceAll(".*/|\\.json", "");
        String subject = fact.substring(fact.indexOf(' ') + 1);
        return switch (fact) {
            case "frame count" -> "" + frames.getCachedCount();
            case "alias count" -> "" + (frames.getSpriteFrameNames().size() - frames.getCachedCount());
            case "tag count" -> "" + (animations.getCachedCount() - 1);
            case "total duration ms" ->
                "" + Math.round(1000 * animations.requireAnimation(title).getDuration());
            case "rotated frame count" ->
                ""
                        + frames.getSpriteFrameNames().stream()
                                .filter(name -> frames.requireSpriteFrame(name).isRotated())
                                .count();
            case "texture named" -> {
                SheetFiles files = new SheetFiles(Director.getInstance().getService(FileUtils.class));
                Sheet sheet = files.read(file, files.parse(file));
                yield sheet.pages().get(0).images().stream().findFirst().orElse("(none)");
            }
            default -> {
                if (fact.startsWith("alias ")) {
                    yield frames.getSpriteFrameNames().stream()
                            .filter(name -> !name.equals(subject)
                                    && frames.requireSpriteFrame(name).equals(frames.requireSpriteFrame(subject)))
                            .collect(Collectors.joining(","));
                }
                yield fact.startsWith("tag ")
                        ? describeTag(title, subject)
                        : describe(frames.requireSpriteFrame(subject), expected.contains("trim="));
            }
        };
    }

    private String describeTag(String title, String tag) {
        List<SpriteFrame> timeline = pictures(title);
        List<SpriteFrame> tagged = pictures(tag);
        int from = timeline.indexOf(tagged.get(0));
        int to = from + tagged.size() - 1;
        return "from=" + from + " to=" + to + " direction="
                + (tagged.equals(timeline.subList(from, to + 1)) ? "forward" : "other");
    }

    private List<SpriteFrame> pictures(String animation) {
        return animations.requireAnimation(animation).getFrames().stream()
                .map(AnimationFrame::getSpriteFrame)
                .toList();
    }

    private List<String> describeAll() {
        return frames.getSpriteFrameNames().stream()
                .map(name -> name + " " + describe(frames.requireSpriteFrame(name), false))
                .toList();
    }

    private static String describe(SpriteFrame frame, boolean asTrim) {
        Rect rect = frame.getRect();
        Sprite sprite = new Sprite(frame);
        float trimTop =
                frame.getOriginalSize().height() - sprite.getOffsetPosition().y() - rect.height();
        return "rect=" + numbers(rect.x(), rect.y(), rect.width(), rect.height()) + " rotated=" + frame.isRotated()
                + (asTrim
                        ? " trim=" + numbers(sprite.getOffsetPosition().x(), trimTop, rect.width(), rect.height())
                        : " offset="
                                + numbers(
                                        frame.getOffset().x(), frame.getOffset().y()))
                + " source="
                + numbers(
                        frame.getOriginalSize().width(), frame.getOriginalSize().height());
    }

    private static String numbers(float... values) {
        List<String> texts = new ArrayList<>();
        for (float value : values) {
            texts.add(new BigDecimal(value).toPlainString());
        }
        return String.join(",", texts);
    }
}
