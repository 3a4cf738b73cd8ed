package dev.copra.tests.sheets;

import static dev.copra.tests.sheets.Assets.frame;
import static dev.copra.tests.sheets.Assets.plist;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Director;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.AnimationCache;
import dev.copra.render.SpriteFrame;
import dev.copra.render.SpriteFrameCache;
import dev.copra.render.TextureCache;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class SheetFileTest {
    private static final String HERO = plist("""
            <key>frames</key><dict><key>héros 1.png</key><dict>
              <key>aliases</key><array><string>twin.png</string></array>
              <key>textureRect</key><string>{{2,4},{6,10}}</string>
              <key>textureRotated</key><true/>
              <key>spriteSize</key><string>{6,10}</string>
              <key>spriteOffset</key><string>{-0.5,1.5}</string>
              <key>spriteSourceSize</key><string>{9,15}</string>
              <key>anchor</key><string>{0.25,0}</string>
            </dict></dict>
            <key>metadata</key><dict><key>format</key><integer>3</integer>
              <key>textureFileName</key><string>../my art/hero.png</string></dict>
            """);

    private final SpriteFrameCache frames = SpriteFrameCache.getInstance();
    private final AnimationCache animations = AnimationCache.getInstance();
    private final TextureCache textures = TextureCache.getInstance();
    private Assets assets;

    @BeforeEach
    void writeTheImage(@TempDir Path folder) {
        assets = Assets.in(folder);
        assets.image("my art/hero.png", 16, 16);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "plist|plist",
                "<?xml|\uFEFF<?xml",
                "'\n'|'\r\n'",
                "héros|he\u0301ros",
                "../my art/|..\\my art\\",
                "{-0.5,1.5}|{-0,5,1,5}",
                "{0.25,0}|{ 0,25, 0 }"
            })
    void aSheetLoadsHoweverItWasSaved(String clean, String saved) {
        assets.text("sheets/hero.plist", HERO.replace(clean, saved));
        frames.addSpriteFramesWithFile("sheets\\hero.plist");
        SpriteFrame hero = frames.requireSpriteFrame("héros 1.png");
        assertThat(hero.getRect()).isEqualTo(new Rect(2, 4, 6, 10));
        assertThat(hero.isRotated()).isTrue();
        assertThat(hero.getOffset()).isEqualTo(new Vec2(-0.5f, 1.5f));
        assertThat(frames.requireSpriteFrame("twin.png")).isSameAs(hero);
        assertThat(new Sprite(hero).getAnchorPoint()).isEqualTo(new Vec2(0.25f, 0));
        assertThat(frames.isSpriteFramesWithFileLoaded("sheets/hero.plist")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{0.25,0}|{0,25,0}|frames[\"héros 1.png\"].anchor: the commas in \"{0,25,0}\" can be read in two ways",
                "{{2,4},{6,10}}|{2,4,6,10}|.textureRect: expected a rectangle",
                "{{2,4},|{{7,4},|reaches from 7,4 to 17,10, but hero.png is 16x16 pixels",
                ">{6,10}<|>{-6,10}<|the frame has a negative size",
                ">3<|>4<|metadata.format: expected a number from 0 to 3, but found 4",
                "art/hero|art/gone|its image \"../my art/gone.png\" is missing",
                "../my art/hero.png|hero.plist|its image does not load",
                "<key>frames|<key>things|it is not a sprite sheet",
                "<true/>|<true>|at line 11"
            })
    void aWrongSheetSaysWhereAndChangesNoCache(String right, String wrong, String message) {
        assets.text("sheets/hero.plist", HERO.replace(right, wrong));
        assertThatThrownBy(() -> frames.addSpriteFramesWithFile("sheets/hero.plist"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("sheets/hero.plist")
                .hasMessageContaining(message);
        assertThat(frames.getCachedCount()).isZero();
        assertThat(textures.getCachedCount()).isZero();
    }

    @Test
    void framesAreInPoints() {
        assets.text("sheets/hero.plist", HERO);
        textures.setContentScaleFactor(2);
        frames.addSpriteFramesWithFile("sheets/hero.plist");
        SpriteFrame hero = frames.requireSpriteFrame("twin.png");
        assertThat(hero.getRect()).isEqualTo(new Rect(1, 2, 3, 5));
        assertThat(hero.getOffset()).isEqualTo(new Vec2(-0.25f, 0.75f));
        assertThat(hero.getOriginalSize()).isEqualTo(new Size(4.5f, 7.5f));
    }

    @Test
    void aJsonPivotCountsFromTheTopUnlessAllAreCentral() {
        assets.image("a.png", 8, 8);
        assets.text("a.json", "{\"frames\": {" + frame("feet", 2, ", \"pivot\": {\"x\": 0.5, \"y\": 1}") + "}}");
        assets.text("b.json", "{\"frames\": {" + frame("ball", 2, ", \"pivot\": {\"x\": 0.5, \"y\": 0.5}") + "}}");
        frames.addSpriteFramesWithFile("a.json");
        frames.addSpriteFramesWithFile("b.json", "a.png");
        assertThat(frames.requireSpriteFrame("feet").getAnchorPoint()).isEqualTo(new Vec2(0.5f, 0));
        assertThat(frames.requireSpriteFrame("ball").hasAnchorPoint()).isFalse();
    }

    @Test
    void aPackOfSeveralImagesLoadsWholeOrNotAtAll() {
        assets.image("one.png", 8, 8);
        assets.text(
                "pack.json",
                "{\"textures\": [{\"image\": \"one.png\", \"frames\": {" + frame("a", 1, "")
                        + "}}, {\"image\": \"two.png\", \"frames\": {" + frame("b", 2, "") + "}}]}");
        assertThatThrownBy(() -> frames.addSpriteFramesWithFile("pack.json")).hasMessageContaining("two.png");
        assertThatThrownBy(() -> frames.addSpriteFramesWithFile("pack.json", "one.png"))
                .hasMessageContaining("it has 2 images");
        assertThat(textures.getCachedCount() + frames.getCachedCount()).isZero();

        assets.image("two.png", 4, 4);
        frames.addSpriteFramesWithFile("pack.json");
        assertThat(frames.requireSpriteFrame("b").getTexture()).isSameAs(textures.addImage("two.png"));
        assertThat(frames.getCachedBytes()).isEqualTo(4 * (64 + 16));
    }

    @Test
    void aPackOfSeveralFilesSharesItsAnimations() {
        assets.image("p0.png", 8, 8);
        assets.sheet("p1", "b");
        assets.text(
                "p0.json",
                "{\"frames\": {" + frame("a", 3, "") + "}, \"animations\": {\"go\": [\"a\", \"b\"]},"
                        + " \"meta\": {\"related_multi_packs\": [\"p1.json\", \"p0.json\"]}}");
        frames.addSpriteFramesWithFile("p0.json");
        assertThat(widths("p0/go")).isEqualTo("31");
        assertThat(frames.isSpriteFramesWithFileLoaded("p1.json")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "forward,0,234,1",
        "reverse,3,432,3",
        "pingpong,0,2343,1",
        "pingpong_reverse,0,4323,1",
        "pingpong,1,234,1",
        "pingpong,3,2343234,1"
    })
    void asepriteTagsBecomeAnimations(String direction, int repeat, String widths, int loops) {
        aseprite("\"from\": 1, \"to\": 3, \"direction\": \"" + direction + "\", \"repeat\": \"" + repeat + "\"");
        frames.addSpriteFramesWithFile("crab.json");
        assertThat(widths("crab/walk")).isEqualTo(widths);
        assertThat(animations.requireAnimation("walk").getLoops()).isEqualTo(loops);
        assertThat(animations.requireAnimation("crab").getDuration()).isEqualTo(0.5f);
        assertThat(animations.requireAnimation("crab").getFrames().get(3).getDelayUnits())
                .isEqualTo(4);
    }

    @Test
    void numberedFramesKeepTheirOrderAfterAToolHasSortedTheKeys() {
        String timed = ", \"duration\": 100";
        assets.image("run.png", 8, 8);
        assets.text(
                "run.json",
                "{\"frames\": {" + frame("run2 10.ase", 3, timed) + "," + frame("run2 8.ase", 1, timed) + ","
                        + frame("run2 9.ase", 2, timed) + "}}");
        frames.addSpriteFramesWithFile("run.json");
        assertThat(widths("run")).isEqualTo("123");
    }

    @Test
    void aTagPastTheFramesIsRefused() {
        aseprite("\"from\": 1, \"to\": 4");
        assertThatThrownBy(() -> frames.addSpriteFramesWithFile("crab.json"))
                .hasMessageContaining("meta.frameTags[0].to: expected a number from 1 to 3, but found 4");
    }

    @Test
    void anAnimationFileWithAnUnknownFrameLoadsNoneOfItsSheets() {
        assets.sheet("s", "walk1.png");
        assets.text("moves.plist", plist("""
                <key>animations</key><dict><key>go</key><dict><key>delay</key><real>0.1</real>
                  <key>frames</key><array><string>walk1</string></array></dict></dict>
                <key>properties</key><dict><key>spritesheets</key><array><string>s.json</string></array></dict>
                """));
        assertThatThrownBy(() -> animations.addAnimationsWithFile("moves.plist"))
                .hasMessageContaining("at animations.go.frames[0]: there is no sprite frame \"walk1\"")
                .hasMessageContaining("Did you mean \"walk1.png\"?");
        assertThat(frames.getCachedCount() + textures.getCachedCount() + animations.getCachedCount())
                .isZero();
        assertThatThrownBy(() -> frames.addSpriteFramesWithFile("moves.plist")).hasMessageContaining("AnimationCache");
    }

    @Test
    void aPatchedSheetFindsItsImageOnALaterSearchPath() {
        assets.sheet("ui/s", "old");
        assets.text("patch/ui/s.json", "{\"frames\": {" + frame("new", 1, "") + "}}");
        Director.getInstance().getService(FileUtils.class).addSearchPath("patch", true);
        frames.addSpriteFramesWithFile("ui/s.json");
        assertThat(frames.getSpriteFrameNames()).containsExactly("new");
    }

    @Test
    void aTakenNameStaysWithItsFirstSheet() {
        assets.sheet("first", "same");
        assets.sheet("second", "other", "same");
        frames.addSpriteFramesWithFile("first.json");
        frames.addSpriteFramesWithFile("second.json");
        frames.removeSpriteFramesFromFile("second.json");
        assertThat(frames.getSpriteFrameNames()).containsExactly("same");
        assertThat(frames.requireSpriteFrame("same").getRect().width()).isEqualTo(1);
    }

    @Test
    void addingASheetAgainRestoresWhatWasRemovedOrChangesItsTexture() {
        assets.sheet("s", "a", "b");
        frames.addSpriteFramesWithFile("s.json");
        SpriteFrame first = frames.requireSpriteFrame("a");
        frames.addSpriteFramesWithFile("s.json", "s.png");
        assertThat(frames.requireSpriteFrame("a")).isSameAs(first);

        frames.removeSpriteFrameByName("b");
        assertThat(frames.isSpriteFramesWithFileLoaded("s.json")).isFalse();
        frames.addSpriteFramesWithFile("s.json");
        assertThat(frames.getSpriteFrameNames()).containsExactly("a", "b");

        frames.addSpriteFramesWithFile("s.json", textures.addImage("my art/hero.png"));
        assertThat(frames.requireSpriteFrame("a").getTexture().getPixelsHigh()).isEqualTo(16);
    }

    @Test
    void purgingKeepsOnlyTheSheetsOnScreen(TestGame game) {
        assets.sheet("shown", "a", "b");
        aseprite("\"from\": 0, \"to\": 1");
        frames.addSpriteFramesWithFile("shown.json");
        frames.addSpriteFramesWithFile("crab.json");
        game.show(new Scene()).addChild(new Sprite("#a"));
        assertThat(game.director().getCachedBytes()).isEqualTo(4 * (128 + 64));

        game.director().purgeCachedData();
        assertThat(frames.getSpriteFrameNames()).containsExactly("a", "b");
        assertThat(animations.getCachedCount()).isZero();
        assertThat(frames.isSpriteFramesWithFileLoaded("crab.json")).isFalse();
        assertThat(textures.getCachedTextureInfo()).endsWith("shown.png: 16x8, 512 bytes\nTotal: 1 in 512 bytes\n");
    }

    private void aseprite(String tag) {
        StringBuilder entries = new StringBuilder();
        for (int i = 1; i <= 4; i++) {
            entries.append(i == 1 ? "" : ",").append(frame("crab " + i, i, ", \"duration\": " + 50 * i));
        }
        assets.image("picture.png", 8, 8);
        assets.text(
                "crab.json",
                "{\"frames\": {" + entries + "}, \"meta\": {\"image\": \"C:\\\\Art\\\\picture.png\","
                        + " \"frameTags\": [{\"name\": \"walk\", " + tag + "}]}}");
    }

    private String widths(String animation) {
        return animations.requireAnimation(animation).getFrames().stream()
                .map(frame -> "" + (int) frame.getSpriteFrame().getRect().width())
                .collect(Collectors.joining());
    }
}
