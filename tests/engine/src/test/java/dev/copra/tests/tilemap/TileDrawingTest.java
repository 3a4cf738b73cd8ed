package dev.copra.tests.tilemap;

import static dev.copra.tests.tilemap.MapFolder.COLORS;
import static dev.copra.tests.tilemap.MapFolder.layer;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.Image;
import dev.copra.scene.Camera2D;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXTiledMap;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class TileDrawingTest {
    private static final String BLINK =
            "<tile id='0'><animation><frame tileid='1' duration='250'/><frame tileid='2' duration='500'/></animation></tile>";

    private final TestGame game;
    private final Scene scene;
    private final MapFolder folder;

    TileDrawingTest(TestGame game, @TempDir Path path) {
        this.game = game;
        scene = game.show(new Scene());
        folder = MapFolder.in(path);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTightSheetScrolledByFractionsShowsNeitherSeamsNorNeighbours(boolean pixelArt) {
        game.director().getTextureCache().setPixelArt(pixelArt);
        TMXTiledMap map = show(folder.flat(70, 40, "", layer("", 70, 40, (x, y) -> 1 | (x + y) % 8 << 29)));
        map.setScale(1.37f);

        for (int frame = 0; frame < 8; frame++) {
            map.setPosition(-500.13f - frame * 0.29f, -400.5f + frame * 0.17f);
            Image image = game.screenshot().image();
            assertThat(IntStream.range(0, 480 * 320)
                            .filter(i -> image.getPixel(i % 480, i / 480) != Color4B.RED.toRgba())
                            .count())
                    .isZero();
        }
    }

    /** The reference is one sprite a tile, added in the order in which Tiled paints. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "orientation='orthogonal' renderorder='right-down'",
                "orientation='orthogonal' renderorder='right-up'",
                "orientation='orthogonal' renderorder='left-down'",
                "orientation='orthogonal' renderorder='left-up'",
                "orientation='isometric'",
                "orientation='staggered' staggeraxis='y' staggerindex='even'",
                "orientation='staggered' staggeraxis='x' staggerindex='odd'",
                "orientation='hexagonal' staggeraxis='y' staggerindex='odd' hexsidelength='4'",
                "orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='4'"
            })
    void largeTilesOfSeveralTexturesOverlapInOrderAcrossChunks(String kind) {
        List<String> pictures = List.of(
                folder.picture("a.png", 30, 26, (x, y) -> (x * 8) << 24 | (y * 9) << 16 | 0xff),
                folder.picture("b.png", 8, 40, (x, y) -> (y * 6) << 8 | 0xff),
                folder.picture("c.png", 12, 8, (x, y) -> 0xffffffff));
        Random random = new Random(5);
        TMXTiledMap map = show(folder.map(
                kind + " width='70' height='70' tilewidth='12' tileheight='8'",
                """
                <tileset firstgid="1" tilewidth="30" tileheight="40"><tileoffset x="-5" y="3"/>
                  <tile id="0"><image source="a.png"/></tile>
                  <tile id="1"><image source="b.png"/></tile>
                  <tile id="2"><image source="c.png"/></tile>
                </tileset>""" + layer("", 70, 70, (x, y) -> random.nextInt(4))));
        TMXLayer layer = map.requireLayer("tiles");
        map.setPosition(new Vec2(240, 160).subtract(layer.getPositionAt(33, 33)));
        Screenshot meshes = game.screenshot();

        int across = kind.contains("left") ? -1 : 1;
        int down = kind.contains("-up") ? 1 : -1;
        layer.getOccupiedCells().stream()
                .sorted(Comparator.<Vec2>comparingDouble(
                                cell -> down * layer.getPositionAt(cell).y())
                        .thenComparingDouble(
                                cell -> across * layer.getPositionAt(cell).x()))
                .forEach(cell -> {
                    Sprite sprite = new Sprite(pictures.get(layer.getTileGIDAt(cell) - 1));
                    sprite.setAnchorPoint(0, 0);
                    sprite.setPosition(layer.getPositionAt(cell).add(new Vec2(-5, -3)));
                    map.addChild(sprite);
                });
        layer.setVisible(false);

        meshes.assertMatches(game.screenshot(), 1);
    }

    @Test
    void aLargerTilePutInLaterShowsThoughItsCellIsOffScreen() {
        folder.picture("wide.png", 700, 16, (x, y) -> Color4B.ORANGE.toRgba());
        TMXTiledMap map = show(folder.flat(
                100,
                1,
                "",
                "<tileset firstgid='5' tilewidth='700' tileheight='16'><image source='wide.png'/></tileset>"
                        + layer("", 100, 1, (x, y) -> x == 43 ? 1 : 0)));
        map.setPositionX(-600);
        assertThat(colorAt(8, 8)).isEqualTo(Color4B.BLACK);

        map.requireLayer("tiles").setTileGID(5, 0, 0);

        assertThat(colorAt(8, 8)).isEqualTo(Color4B.ORANGE);
        assertThat(colorAt(96, 8)).isEqualTo(Color4B.RED);
    }

    @ParameterizedTest
    @CsvSource({"0, 90", "2, 30", "1, -30", "3, -90", "6, -150"})
    void hexagonsTurnBySixths(int flags, double degreesOfTop) {
        folder.picture(
                "hex.png", 60, 60, (x, y) -> (y < 15 && Math.abs(x - 30) < 8 ? Color4B.RED : Color4B.BLUE).toRgba());
        show(folder.map(
                "orientation='hexagonal' hexsidelength='30' width='1' height='1' tilewidth='60' tileheight='60'",
                "<tileset firstgid='1' tilewidth='60' tileheight='60'><image source='hex.png'/></tileset>"
                        + layer("", 1, 1, (x, y) -> flags << 28 | 1)));

        double angle = Math.toRadians(degreesOfTop);
        assertThat(colorAt(30 + 22 * (float) Math.cos(angle), 30 + 22 * (float) Math.sin(angle)))
                .isEqualTo(Color4B.RED);
    }

    @Test
    void aTransparentColourShowsWhatIsBehindAndLeavesTheFilesOwnTextureAlone() {
        show(folder.flat(
                2,
                1,
                "",
                "<tileset firstgid='5' tilewidth='16' tileheight='16'><image source='flat.png' trans='ff0000'/></tileset>"
                        + layer("", 2, 1, (x, y) -> x == 0 ? 3 : 1) + layer("", 2, 1, (x, y) -> x == 0 ? 5 : 0)));

        assertThat(colorAt(8, 8)).isEqualTo(Color4B.BLUE);
        assertThat(colorAt(24, 8)).isEqualTo(Color4B.RED);
    }

    @Test
    void tilesSizedToTheGridStretchOrKeepTheirAspect() {
        String tileset =
                "<tileset firstgid='%d' tilewidth='16' tileheight='16' tilerendersize='grid' %s><image source='flat.png'/></tileset>";
        show(folder.map(
                "width='2' height='1' tilewidth='80' tileheight='40'",
                tileset.formatted(1, "")
                        + tileset.formatted(5, "fillmode='preserve-aspect-fit'")
                        + layer("", 2, 1, (x, y) -> x == 0 ? 1 : 6)));

        assertThat(List.of(colorAt(78, 38), colorAt(98, 38), colorAt(102, 38), colorAt(142, 2)))
                .containsExactly(Color4B.RED, Color4B.BLACK, Color4B.GREEN, Color4B.BLACK);
    }

    @Test
    void groupsPassOnOffsetOpacityTintAndVisibility() {
        TMXTiledMap map = show(folder.flat(
                1,
                10,
                "",
                "<group name='g' offsetx='100' offsety='20' opacity='0.5' tintcolor='#ff8000'>"
                        + layer("offsetx='10' offsety='4' opacity='0.8'", 1, 1, (x, y) -> 4) + "</group>"
                        + "<group visible='0'>" + layer("", 1, 1, (x, y) -> 1) + "</group>"));

        assertThat(colorAt(111, 121)).isEqualTo(colorAt(125, 135));
        assertThat(colorAt(111, 121).r()).isCloseTo(102, within(1));
        assertThat(colorAt(111, 121).g()).isCloseTo(51, within(1));
        assertThat(colorAt(8, 152)).isEqualTo(Color4B.BLACK);
        assertThat(map.requireLayer("tiles").getParent()).isSameAs(map.getGroupLayer("g"));
    }

    @Test
    void anImageLayerHangsFromItsOffsetAndRepeatsOnlyAlongItsAxis() {
        TMXTiledMap map = show(folder.flat(
                1, 10, "", "<imagelayer offsetx='8' offsety='60' repeatx='1'><image source='flat.png'/></imagelayer>"));
        assertThat(List.of(colorAt(12, 104), colorAt(12, 96), colorAt(4, 96), colorAt(12, 72), colorAt(12, 64)))
                .containsExactly(Color4B.BLACK, Color4B.RED, Color4B.GREEN, Color4B.BLUE, Color4B.BLACK);

        map.setPositionX(-3216);
        assertThat(colorAt(460, 96)).isEqualTo(Color4B.GREEN);
    }

    @Test
    void parallaxFactorsMultiplyAndFollowTheMiddleOfTheView() {
        TMXTiledMap map = folder.map(
                "width='1' height='10' tilewidth='16' tileheight='16' parallaxoriginx='40' parallaxoriginy='60'",
                MapFolder.SHEET.formatted("") + "<group parallaxx='0.5'>"
                        + layer("parallaxx='0.5' parallaxy='0' offsetx='7'", 1, 1, (x, y) -> 1) + "</group>");
        Camera2D camera = new Camera2D();
        camera.addChild(map);
        scene.addChild(camera);
        camera.setZoom(2);
        TMXLayer layer = map.requireLayer("tiles");

        camera.lookAt(40, 100);
        game.step();
        assertThat(layer.getPosition()).isEqualTo(new Vec2(7, 0));

        camera.lookAt(140, 130);
        game.step();
        assertThat(layer.getPosition()).isEqualTo(new Vec2(82, 30));

        layer.setPositionX(layer.getPositionX() + 5);
        camera.lookAt(40, 100);
        game.step();
        assertThat(layer.getPosition()).isEqualTo(new Vec2(12, 0));
    }

    @Test
    void cellsSpritesAndObjectsAnimateTogetherAndAreHeldByPauses() {
        TMXTiledMap map = show(folder.flat(
                3,
                1,
                BLINK,
                layer("", 2, 1, (x, y) -> 1) + "<objectgroup><object gid='1' x='32' y='16'/></objectgroup>"));
        game.step(1, 0.2);
        map.requireLayer("tiles").getTileAt(1, 0);
        assertThreeCellsShow(2);
        game.step(1, 0.05);
        assertThreeCellsShow(3);

        scene.pauseTree();
        game.advance(0.6);
        assertThreeCellsShow(3);
        scene.resumeTree();
        game.director().pause();
        game.advance(0.6);
        assertThreeCellsShow(3);
        game.director().resume();

        game.advance(0.6);
        assertThreeCellsShow(2);
        assertThat(map.requireLayer("tiles").getTileGIDAt(0, 0)).isEqualTo(1);
    }

    @Test
    void aMapAtTwiceTheDetailIsHalfAsManyPoints() {
        game.director().setContentScaleFactor(2);
        TMXTiledMap map = show(folder.flat(4, 1, "", layer("", 4, 1, (x, y) -> x + 1)));
        TMXLayer layer = map.requireLayer("tiles");

        assertThat(map.getContentSize()).isEqualTo(new Size(32, 8));
        assertThat(layer.getCellAt(new Vec2(17, 1))).isEqualTo(new Vec2(2, 0));
        assertThat(requireNonNull(layer.getTileAt(3, 0)).getBoundingBox()).isEqualTo(new Rect(24, 0, 8, 8));
        assertThat(IntStream.range(0, 4).mapToObj(x -> colorAt(8 * x + 4, 4))).isEqualTo(COLORS);
    }

    private void assertThreeCellsShow(int gid) {
        assertThat(List.of(colorAt(8, 8), colorAt(24, 8), colorAt(40, 8))).containsOnly(COLORS.get(gid - 1));
    }

    private TMXTiledMap show(TMXTiledMap map) {
        scene.addChild(map);
        return map;
    }

    private Color4B colorAt(float x, float y) {
        return game.screenshot().colorAt(x, y);
    }
}
