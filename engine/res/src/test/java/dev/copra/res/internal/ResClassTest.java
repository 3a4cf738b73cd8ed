package dev.copra.res.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import javax.tools.ToolProvider;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResClassTest {
    private static final String FRAME = "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": 100}";

    private final List<String> warnings = new ArrayList<>();
    private final Catalog catalog = new Catalog(List.of("hd", "sd"), warnings::add);

    @TempDir
    Path assets;

    @TempDir
    Path out;

    @Test
    void groupsAssetsByKind() throws Exception {
        touch("ui/playButton.PNG", "sky.jpg", "gold.fnt", "title.ttf", "jump.wav", "1.tmx", "tiles.tsx", "wave.fsh");
        write("crab.json", """
                {"frames": {"crab 0": %s, "crab 1": %s},
                 "meta": {"frameTags": [{"name": "walk", "from": 0, "to": 1}]}}""".formatted(FRAME, FRAME));
        write("hero.plist", plist("""
                <key>frames</key><dict><key>run.png</key><dict>
                <key>frame</key><string>{{0,0},{1,1}}</string><key>offset</key><string>{0,0}</string>
                <key>sourceSize</key><string>{1,1}</string></dict></dict>
                <key>metadata</key><dict><key>format</key><integer>2</integer></dict>"""));
        write("moves.plist", plist("""
                <key>animations</key><dict><key>dance</key><dict><key>delay</key><real>1</real>
                <key>frames</key><array><string>run.png</string></array></dict></dict>"""));
        write("fire.plist", plist("<key>maxParticles</key><real>9</real>"));
        write("cave.json", "{\"layers\": [], \"tilewidth\": 8}");
        write("scores.json", "{\"frames\": [1, 2], \"animations\": true}");

        assertThat(compile())
                .containsOnly(
                        entry("Images.UI_PLAY_BUTTON_PNG", "ui/playButton.PNG"),
                        entry("Images.SKY_JPG", "sky.jpg"),
                        entry("Sheets.CRAB_JSON", "crab.json"),
                        entry("Sheets.HERO_PLIST", "hero.plist"),
                        entry("Frames.CRAB_0", "#crab 0"),
                        entry("Frames.CRAB_1", "#crab 1"),
                        entry("Frames.RUN_PNG", "#run.png"),
                        entry("Animations.CRAB", "crab"),
                        entry("Animations.CRAB_WALK", "crab/walk"),
                        entry("Animations.DANCE", "dance"),
                        entry("Fonts.GOLD_FNT", "gold.fnt"),
                        entry("Fonts.TITLE_TTF", "title.ttf"),
                        entry("Sounds.JUMP_WAV", "jump.wav"),
                        entry("Maps._1_TMX", "1.tmx"),
                        entry("Maps.CAVE_JSON", "cave.json"),
                        entry("Particles.FIRE_PLIST", "fire.plist"),
                        entry("Files.MOVES_PLIST", "moves.plist"),
                        entry("Files.SCORES_JSON", "scores.json"),
                        entry("Files.TILES_TSX", "tiles.tsx"),
                        entry("Files.WAVE_FSH", "wave.fsh"));
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "ship.png, SHIP_PNG",
        "ui/Play button (2).png, UI_PLAY_BUTTON_2_PNG",
        "bigRock@2x.png, BIG_ROCK_2X_PNG",
        "1up.wav, _1UP_WAV",
        "class, CLASS",
        "Zoë.png, ZOË_PNG",
        "Zoe\u0308.png, ZOË_PNG",
        "straße.png, STRASSE_PNG",
        "飞船.png, 飞船_PNG",
        "🚀.png, PNG",
        "+, __26B17225"
    })
    void namesAConstantAfterItsAsset(String name, String constant) {
        assertThat(Constants.of(List.of(name))).containsOnly(entry(constant, name));
    }

    @Test
    void rivalsAreMarkedByTheirOwnNamesAlone() {
        assertThat(Constants.of(List.of("a-b.png", "a_b.png", "c.png")))
                .containsOnly(
                        entry("A_B_PNG__1C0224B9", "a-b.png"),
                        entry("A_B_PNG__30034A7D", "a_b.png"),
                        entry("C_PNG", "c.png"));
        assertThat(Constants.of(List.of("A/B.png", "a-b.png"))).contains(entry("A_B_PNG__1C0224B9", "a-b.png"));
    }

    @Property(seed = "1", tries = 300)
    void everyNameHasAConstantOfItsOwn(@ForAll Set<String> names) {
        Map<String, String> constants = Constants.of(names);
        assertThat(constants.values()).containsExactlyInAnyOrderElementsOf(names);
        assertThat(constants.keySet()).allMatch(SourceVersion::isName);
    }

    @Test
    void namesStayText() throws Exception {
        List<String> names = List.of(
                "a\"; int x; String y = \"",
                "*/ b /*",
                "c\\u0022",
                "d\\",
                "\\é",
                "e\r\n\t\0" + "1",
                "f${x}%s$L",
                "g\u202e\ud83d",
                "𠮷 जहाज़",
                "_",
                "");
        catalog.names(Kind.FRAMES).addAll(names);
        assertThat(compile().values()).containsExactlyInAnyOrderElementsOf(names);
    }

    @Test
    void leavesOutLitterAndVariantFolders() throws Exception {
        touch(".DS_Store", "ui/._a.png", ".git/x.png", "Thumbs.db", "a.png~", "__MACOSX/a.png", "META-INF/x.txt");
        touch("ui/hd/a.png", "ui/sd/a.png", "hd/ui/b.png", "#1.png");
        assertThat(compile().values()).containsOnly("ui/a.png", "hd/ui/b.png", "./#1.png");
    }

    @Test
    void readsASheetHoweverItWasSaved() throws Exception {
        write("a.json", "\uFEFF{\r\n\"frames\": {\"é\": " + FRAME + "}}\r\n");
        Files.writeString(assets.resolve("b.JSON"), "{\"frames\": {\"ü\": " + FRAME + "}}", UTF_16);
        assertThat(compile()).contains(entry("Frames.É", "#é"), entry("Frames.Ü", "#ü"));
    }

    @Test
    void warnsOfAFileThatItCannotRead() throws Exception {
        write("hero.json", "{\"frames\": {");
        assertThat(compile()).containsOnly(entry("Files.HERO_JSON", "hero.json"));
        assertThat(warnings).singleElement().asString().contains("hero.json", "line 1");
    }

    @Test
    void touchesTheFileOnlyWhenItChanges() throws IOException {
        Path file = ResClass.write(catalog, "game", out);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        ResClass.write(catalog, "game", out);
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
        catalog.add("a.png", assets.resolve("a.png"));
        assertThat(ResClass.write(catalog, "game", out)).content().contains("A_PNG");
    }

    @Test
    void refusesWhatItCannotWrite() throws IOException {
        assertThatThrownBy(() -> ResClass.write(catalog, "my-game", out))
                .hasMessageContaining("name of a Java package");
        assertThatThrownBy(() -> catalog.addFolder(assets.resolve("art"))).hasMessageContaining("no folder");

        Path own = Files.writeString(Files.createDirectory(out.resolve("own")).resolve("Res.java"), "class Res {}");
        assertThatThrownBy(() -> ResClass.write(catalog, "own", out)).hasMessageContaining("not generated");
        assertThat(own).hasContent("class Res {}");
    }

    @Test
    void holdsAsManyConstantsAsItPromises() throws Exception {
        IntStream.range(0, 20_000).forEach(i -> catalog.names(Kind.FRAMES).add("#f" + i));
        assertThat(compile()).hasSize(20_000);
        catalog.names(Kind.FRAMES).add("#more");
        assertThatThrownBy(this::compile).hasMessageContaining("Res.Frames would have 20001 constants");
    }

    private Map<String, Object> compile() throws IOException, ReflectiveOperationException {
        catalog.addFolder(assets);
        String file = ResClass.write(catalog, "game", out).toString();
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, said, said, "-proc:none", "-encoding", "US-ASCII", "-Xlint:all,-path", "-Werror", file);
        assertThat(status).as("%s", said).isZero();
        Map<String, Object> constants = new TreeMap<>();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {out.toUri().toURL()})) {
            for (Class<?> kind : loader.loadClass("game.Res").getClasses()) {
                for (Field field : kind.getFields()) {
                    constants.put(kind.getSimpleName() + "." + field.getName(), field.get(null));
                }
            }
        }
        return constants;
    }

    private void touch(String... names) throws IOException {
        for (String name : names) {
            write(name, "");
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(assets.resolve(name).getParent());
        Files.writeString(assets.resolve(name), text);
    }

    private static String plist(String entries) {
        return "<plist><dict>" + entries + "</dict></plist>";
    }
}
