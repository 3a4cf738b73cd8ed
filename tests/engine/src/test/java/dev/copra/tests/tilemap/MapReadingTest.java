package dev.copra.tests.tilemap;

import static dev.copra.tests.tilemap.MapFolder.layer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.asset.AssetException;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXTiledMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class MapReadingTest {
    private static final String TMX = """
            <map orientation="hexagonal" hexsidelength="4" infinite="1" width="2" height="2" tilewidth="16" tileheight="16">
              <tileset firstgid="1" tilewidth="16" tileheight="16" margin="0" columns="2"><image source="flat.png" trans="00ff00"/>
                <tileoffset x="1" y="2"/>
                <tile id="1"><animation><frame tileid="2" duration="5"/></animation>
                  <objectgroup><object x="1" y="2"><polygon points="0,0 3,4 5,6"/></object></objectgroup></tile>
              </tileset>
              <group parallaxx="2" opacity="1"><layer><data encoding="csv"><chunk x="3" y="4" width="2" height="1">1,2</chunk></data></layer></group>
              <imagelayer repeaty="1" offsetx="3"><image source="flat.png"/></imagelayer>
              <objectgroup><object id="1" gid="2" x="3" y="4" width="5" height="6" rotation="7"/></objectgroup>
            </map>""";
    private static final String JSON = """
            {"orientation":"isometric","width":2,"height":1,"tilewidth":16,"tileheight":8,
             "tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"tiles":[{"id":1,"image":"flat.png","x":2,"width":9}]}],
             "properties":[{"name":"a","type":"class","value":{"b":1}}],
             "layers":[{"type":"tilelayer","width":2,"height":1,"data":[2,0],"offsetx":3},
               {"type":"objectgroup","objects":[{"x":1,"y":2,"width":3,"height":4,"ellipse":true},{"polyline":[{"x":1,"y":2}]}]}]}""";

    private final MapFolder folder;

    MapReadingTest(@TempDir Path path) {
        folder = MapFolder.in(path);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiles", "csv", "base64", "gzip", "zlib", "json", "json gzip"})
    void anyCellsComeBackFromEachEncoding(String encoding) throws IOException {
        Random random = new Random(11);
        for (int round = 0; round < 8; round++) {
            int width = 1 + random.nextInt(40);
            int height = 1 + random.nextInt(20);
            int[] cells = random.ints((long) width * height, 0, 80)
                    .map(n -> n % 5 == 0 ? 0 : (n / 5) << 28 | (n % 5))
                    .toArray();

            TMXLayer layer = encoded(encoding, width, height, cells).requireLayer("tiles");

            assertThat(IntStream.range(0, cells.length)
                            .map(i -> layer.getTileGIDAt(i % width, i / width)
                                    | layer.getTileFlagsAt(i % width, i / width))
                            .toArray())
                    .isEqualTo(cells);
        }
    }

    @Test
    void aDamagedMapLoadsAndDrawsOrIsRefusedByName(TestGame game) {
        Scene scene = game.show(new Scene());
        game.screenshot();
        Random random = new Random(3);
        List<String> junk = List.of(
                "",
                "0",
                "-1",
                "8192",
                "1000000",
                "268435455",
                "2147483647",
                "1e9",
                "-1e38",
                "0.5",
                "x",
                "[]",
                "{}",
                "null");
        int loaded = 0;
        for (int round = 0; round < 500; round++) {
            String text = round % 2 == 0 ? TMX : JSON;
            var spots = Pattern.compile(round % 10 < 8 ? "\\d+" : "\\w+|\\W")
                    .matcher(text)
                    .results()
                    .toList();
            var spot = spots.get(random.nextInt(spots.size()));
            String damaged = text.substring(0, spot.start())
                    + junk.get(random.nextInt(junk.size()))
                    + text.substring(spot.end());
            try {
                scene.removeAllChildren();
                scene.addChild(new TMXTiledMap(folder.write("damaged.map", damaged)));
                game.step();
                loaded++;
            } catch (RuntimeException e) {
                assertThat(e).as(damaged).isInstanceOf(AssetException.class).hasMessageContaining("damaged.map");
            }
        }
        assertThat(loaded).isBetween(100, 400);
    }

    @Test
    void aFileWithAMarkBackslashesAndADecimalCommaReadsTheSame() {
        folder.write(
                "Kachel sätze/ä.tsx",
                "\uFEFF<tileset tilewidth='16' tileheight='16'>\r\n<image source='..\\flat.png'/></tileset>");
        String file = folder.json("Größe 1.tmj", "\uFEFF\r\n" + """
                {'width':1,'height':1,'tilewidth':16,'tileheight':16,'tilesets':[{'firstgid':1,'source':'Kachel sätze\\\\ä.tsx'}],
                 'layers':[{'type':'tilelayer','name':'tiles','offsetx':'1,5','data':[4]}]}""".replace("\n", "\r\n"));

        TMXLayer layer = new TMXTiledMap(file).requireLayer("tiles");

        assertThat(layer.getTileGIDAt(0, 0)).isEqualTo(4);
        assertThat(layer.getPositionX()).isEqualTo(1.5f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <layer><data encoding='csv'>1,2,3</data></layer>                      | <data>: its size asks for 2 cells, but it has 3
            <layer><data encoding='csv'>1,x</data></layer>                        | value 2 of the CSV data is not a number
            <layer><data encoding='csv'>1,4294967296</data></layer>               | value 2 of the CSV data is not a number
            <layer name='a'><data encoding='csv'>1,9</data></layer>               | layer "a", cell 1,0: the GID 9 would be tile 8
            <layer><data encoding='base64' compression='lz4'>AA==</data></layer>  | expected gzip, zlib or zstd
            <layer><data encoding='base64'>AAAAAA==</data></layer>                | but it has 4 bytes
            <layer><data encoding='base64' compression='zlib'>eJxjYBhYwEYiGwZYoTQABTgAHg==</data></layer> | limit of 8 bytes
            <layer width='99999' height='99999'><data encoding='csv'>1</data></layer> | more cells than the limit
            <layer tintcolor='red'/>                                              | attribute tintcolor: expected a colour
            <objectgroup><object id='3' gid='77'/></objectgroup>                  | object 3: the GID 77
            <objectgroup><object template='gone.tx'/></objectgroup>               | gone.tx
            <objectgroup><object><polygon points='0,0 1,5,2'/></object></objectgroup> | expected a point
            <tileset firstgid='9' source='map.tmx'/>                              | expected a Tiled tileset, but found "map"
            <tileset firstgid='1' tilewidth='1' tileheight='1'/>                  | another tileset has the first GID 1
            <imagelayer><image source='gone.png'/></imagelayer>                   | gone.png
            <imagelayer><image source='map.tmx'/></imagelayer>                    | Cannot load the image
            """)
    void aWrongMapNamesTheCauseAndLeavesTheCacheAsItWas(String content, String cause, TestGame game) {
        assertThatThrownBy(() -> folder.flat(2, 1, "", content))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("map.tmx", cause);
        assertThat(game.director()
                        .getTextureCache()
                        .getTextureForKey("" + folder.path().resolve("flat.png")))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"map.json, JSON", "map.TMJ, JSON", "map.tmx, XML"})
    void aFileOfNeitherFormatIsJudgedByItsName(String name, String format) {
        assertThatThrownBy(() -> new TMXTiledMap(folder.write(name, "version https://git-lfs")))
                .hasMessageContainingAll(name, format);
    }

    @Test
    void aFailedLoadLeavesTheMapAsItWas() {
        TMXTiledMap map = folder.flat(2, 1, "", layer("", 2, 1, (x, y) -> 3));

        assertThatThrownBy(() -> map.initWithXML(
                        "<map width='1' height='1' tilewidth='1' tileheight='1'>" + layer("", 1, 1, (x, y) -> 1)
                                + "</map>",
                        ""))
                .hasMessageContaining("no tileset has the GID 1");

        assertThat(map.getChildren()).containsExactly(map.requireLayer("tiles"));
        assertThat(map.requireLayer("tiles").getTileGIDAt(1, 0)).isEqualTo(3);
    }

    private TMXTiledMap encoded(String encoding, int width, int height, int[] cells) throws IOException {
        List<String> numbers =
                Arrays.stream(cells).mapToObj(Integer::toUnsignedString).toList();
        if (encoding.startsWith("json")) {
            folder.write("flat.tsx", "<tileset tilewidth='16' tileheight='16'><image source='flat.png'/></tileset>");
            String data =
                    encoding.equals("json") ? "" + numbers : "'" + base64("gzip", cells) + "','compression':'gzip'";
            return new TMXTiledMap(folder.json("map.json", """
                    {'width':%d,'height':%d,'tilewidth':16,'tileheight':16,'tilesets':[{'firstgid':1,'source':'flat.tsx'}],
                     'layers':[{'type':'tilelayer','name':'tiles','data':%s}]}""".formatted(width, height, data)));
        }
        String data = switch (encoding) {
            case "tiles" -> ("><tile gid='" + String.join("'/><tile gid='", numbers) + "'/>").replace(" gid='0'", "");
            case "csv" -> "encoding='csv'>\r\n" + String.join(",\r\n ", numbers);
            case "base64" -> "encoding='base64'>\n " + base64("", cells);
            default -> "encoding='base64' compression='" + encoding + "'>" + base64(encoding, cells);
        };
        return folder.flat(width, height, "", "<layer name='tiles'><data " + data + "</data></layer>");
    }

    private static String base64(String compression, int[] cells) throws IOException {
        ByteBuffer raw = ByteBuffer.allocate(cells.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(cells).forEach(raw::putInt);
        byte[] bytes = new byte[raw.capacity()];
        raw.flip().get(bytes);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
