package dev.copra.render.internal.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.internal.Damage;
import dev.copra.asset.internal.Json;
import dev.copra.asset.internal.Plist;
import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SheetPropertiesTest {
    private static final String JSON = """
            {"frames": [{"filename": "a", "frame": {"x": %d, "y": %d, "w": %d, "h": %d}, "rotated": %b, "duration": 80,
              "spriteSourceSize": {"x": %d, "y": %d}, "sourceSize": {"w": %d, "h": %d}, "pivot": {"x": 0, "y": 1}},
              {"filename": "b", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 40}],
             "animations": {"go": ["a", "b"]},
             "meta": {"image": "a.png", "frameTags": [{"name": "t", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}]}}
            """;
    private static final String PLIST = """
            <plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{{%d,%d},{%d,%d}}</string>
            <key>rotated</key><%b/><key>offset</key><string>{%.1f,%.1f}</string>
            <key>sourceSize</key><string>{%d,%d}</string></dict></dict>
            <key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>
            """;
    private static final String ANIMATIONS = """
            <plist><dict><key>animations</key><dict><key>go</key><dict><key>delayPerUnit</key><real>0.1</real>
            <key>loops</key><integer>2</integer><key>frames</key><array><dict><key>spriteframe</key><string>a</string>
            <key>delayUnits</key><real>1.5</real></dict></array></dict></dict>
            <key>properties</key><dict><key>format</key><integer>2</integer></dict></dict></plist>
            """;
    private static final List<String> ODD_VALUES =
            List.of("-1", "0", "1e38", "-3e38", "1e999", "2147483648", "0.5", "null", "\"\"", "[]", "{}", "true");

    private static Sheet json(byte[] bytes) {
        return JsonSheet.read(List.of(Json.parse("a", bytes)));
    }

    private static Value plist(byte[] bytes) {
        return Plist.parse("a", bytes);
    }

    @Property(seed = "1", tries = 200)
    void aTrimmedFrameIsTheSameInJsonAndInAPlistOfAnyLocale(
            @ForAll @IntRange(max = 999) int x,
            @ForAll @IntRange(min = 1, max = 99) int width,
            @ForAll @IntRange(max = 9) int left,
            @ForAll @IntRange(max = 9) int top,
            @ForAll boolean rotated,
            @ForAll boolean german) {
        Vec2 offset = new Vec2((left - 2) / 2f, (3 - top) / 2f);
        String json = String.format(Locale.ROOT, JSON, x, 5, width, 7, rotated, left, top, left + width + 2, top + 10);
        String plist = String.format(
                german ? Locale.GERMANY : Locale.ROOT,
                PLIST,
                x,
                5,
                width,
                7,
                rotated,
                offset.x(),
                offset.y(),
                left + width + 2,
                top + 10);
        for (Sheet sheet : List.of(json(json.getBytes(UTF_8)), PlistSheet.read(plist(plist.getBytes(UTF_8))))) {
            Sheet.Frame frame = sheet.pages().get(0).frames().get(0);
            assertThat(frame.rect()).isEqualTo(new Rect(x, 5, width, 7));
            assertThat(frame.rotated()).isEqualTo(rotated);
            assertThat(frame.offset()).isEqualTo(offset);
            assertThat(frame.originalSize()).isEqualTo(new Size(left + width + 2, top + 10));
        }
    }

    @Property(seed = "1", tries = 500)
    void aDamagedFileIsReadOrNamed(@ForAll long seed) {
        check(String.format(Locale.ROOT, JSON, 1, 2, 3, 4, true, 1, 1, 9, 9), seed, SheetPropertiesTest::json);
        check(
                String.format(Locale.ROOT, PLIST, 1, 2, 3, 4, true, 0.5, 1.0, 9, 9),
                seed,
                bytes -> PlistSheet.read(plist(bytes)));
        check(ANIMATIONS, seed, bytes -> AnimationFile.read(plist(bytes)));
    }

    @Example
    void tagsThatRepeatPastTheLimitAreRefused() {
        String tag = "{\"name\": \"t\", \"from\": 0, \"to\": 1, \"direction\": \"pingpong\", \"repeat\": 65535},";
        String json = String.format(Locale.ROOT, JSON, 1, 2, 3, 4, true, 1, 1, 9, 9)
                .replace("\"frameTags\": [", "\"frameTags\": [" + tag.repeat(100));
        assertThatThrownBy(() -> json(json.getBytes(UTF_8))).hasMessageContaining("limit of " + Clip.MAX_STEPS);
    }

    /** Spoils bytes, which mostly stops the parser, and then one number, which reaches the mapping. */
    private static void check(String file, long seed, Consumer<byte[]> reader) {
        Damage.readsOrNames("a", Damage.spoil(file.getBytes(UTF_8), seed), reader);
        Random random = new Random(seed);
        List<MatchResult> numbers =
                Pattern.compile("[0-9][0-9.]*").matcher(file).results().toList();
        MatchResult number = numbers.get(random.nextInt(numbers.size()));
        String odd = file.substring(0, number.start())
                + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                + file.substring(number.end());
        Damage.readsOrNames("a", odd.getBytes(UTF_8), reader);
    }
}
