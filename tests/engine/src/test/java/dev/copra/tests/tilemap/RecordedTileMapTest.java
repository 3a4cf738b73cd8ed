package dev.copra.tests.tilemap;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXObjectGroup;
import dev.copra.tilemap.TMXOrientation;
import dev.copra.tilemap.TMXTiledMap;
import dev.copra.tilemap.TMXTiledMapFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tile maps against values and pictures recorded from cocos2d. */
@CopraTest
class RecordedTileMapTest {
    @Test
    void geometryAndCellsInEveryEncoding() {
        TMXTiledMap map = load("ortho.tmx");

        assertThat(map.getMapSize()).isEqualTo(new Size(5, 4));
        assertThat(map.getTileSize()).isEqualTo(new Size(32, 32));
        assertThat(map.getContentSize()).isEqualTo(new Size(160, 128));
        assertThat(map.getMapOrientation()).isEqualTo(TMXOrientation.ORTHO);
        assertThat(map.getLayers().stream().map(RecordedTileMapTest::describe))
                .containsExactly(
                        "ground z 0 gids 1 2 3 4 5 6 0 1 0 2 3 3 0 4 4 5 6 1 2 0",
                        "plain z 1 gids 0 0 0 0 6 0 5 0 0 0 0 0 0 0 0 4 0 0 0 0",
                        "zlib z 2 gids 2 0 0 0 0 0 3 0 0 0 0 0 4 0 0 0 0 0 5 1",
                        "gzip z 3 gids 0 0 0 0 0 1 2 3 4 5 0 0 0 0 0 0 0 6 0 0");
        assertThat(IntStream.range(0, 4).map(i -> map.requireLayer("zlib").getTileFlagsAt(i, i) >>> 29))
                .containsExactly(4, 2, 1, 7);
        assertThat(map.getLayer("nothing")).isNull();
    }

    @Test
    void tilesAsSpritesAndEdits() {
        TMXLayer ground = load("ortho.tmx").requireLayer("ground");

        Sprite tile = requireNonNull(ground.getTileAt(new Vec2(4, 1)));
        assertThat(tile.getPosition()).isEqualTo(new Vec2(128, 64));
        assertThat(tile.getContentSize()).isEqualTo(new Size(32, 32));
        assertThat(tile.getTextureRect()).isEqualTo(new Rect(35, 1, 32, 32));
        assertThat(ground.getTileAt(new Vec2(1, 1))).isNull();

        ground.setTileGID(5, new Vec2(1, 1));
        ground.removeTileAt(new Vec2(0, 0));
        assertThat(ground.getTileGIDAt(1, 1)).isEqualTo(5);
        assertThat(ground.getTileGIDAt(0, 0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0,0, 0,96, 128,96", "4,0, 128,96, 256,32", "0,3, 0,0, 32,48", "2,1, 64,64, 160,48"})
    void positionsOfCells(int x, int y, float flatX, float flatY, float slantedX, float slantedY) {
        TMXTiledMap iso = load("iso.tmx");

        assertThat(iso.getContentSize()).isEqualTo(new Size(320, 128));
        assertThat(iso.getMapOrientation()).isEqualTo(TMXOrientation.ISO);
        assertThat(iso.requireLayer("floor").getPositionAt(x, y)).isEqualTo(new Vec2(slantedX, slantedY));
        assertThat(load("ortho.tmx").requireLayer("ground").getPositionAt(x, y)).isEqualTo(new Vec2(flatX, flatY));
    }

    @Test
    void objectsAndProperties() {
        TMXTiledMap map = load("ortho.tmx");

        assertThat(map.getObjectGroups())
                .extracting(TMXObjectGroup::getGroupName)
                .containsExactly("things", "zones");
        assertThat(map.getObjectGroups().stream()
                        .flatMap(group -> group.getObjects().stream())
                        .map(o -> List.of(o.getName(), o.getType(), o.getX(), o.getY(), o.getWidth(), o.getHeight())
                                .toString()))
                .containsExactly(
                        "[start, spawn, 16.0, 74.0, 20.0, 30.0]",
                        "[exit, door, 120.0, 0.0, 32.0, 48.0]",
                        "[marker, point, 70.0, 118.0, 0.0, 0.0]",
                        "[pond, water, 32.0, 96.0, 64.0, 32.0]");
        TMXObjectGroup things = map.requireObjectGroup("things");
        assertThat(things.requireObject("start").toMap())
                .containsEntry("facing", "left")
                .containsEntry("lives", "3")
                .containsEntry("x", 16f);
        assertThat(things.getProperty("team")).isEqualTo("blue");
        assertThat(map.getObjectGroup("nothing")).isNull();
        assertThat(map.getProperties()).isEqualTo(Map.of("title", "meadow", "gravity", "9.5"));
        assertThat(map.requireLayer("ground").getProperties()).isEqualTo(Map.of("solid", "no", "depth", "2"));
        assertThat(map.getPropertiesForGID(2)).isEqualTo(Map.of("kind", "water", "cost", "3"));
        assertThat(map.getPropertiesForGID(5).getString("kind")).isEqualTo("lava");
    }

    @Test
    void flippedTilesAndThenEdits(TestGame game) {
        TMXTiledMap map = load("flips.tmx");
        map.setPosition(112, 64);
        game.show(new Scene()).addChild(map);
        Recordings.assertRecorded(game, "draw-tilemap-ortho", 2, 0);

        TMXLayer flips = map.requireLayer("flips");
        for (int x = 0; x < 8; x++) {
            flips.removeTileAt(x, 0);
            flips.setTileGID(3, x, 1);
        }
        map.requireLayer("over").setVisible(false);
        map.setPosition(-48, 150);
        Recordings.assertRecorded(game, "draw-tilemap-ortho-edited", 2, 0);
    }

    @Test
    void tilesThatBecomeSpritesLookTheSame(TestGame game) {
        TMXTiledMap map = load("flips.tmx");
        map.setPosition(112, 64);
        game.show(new Scene()).addChild(map);
        TMXLayer flips = map.requireLayer("flips");

        flips.getOccupiedCells().forEach(flips::getTileAt);

        assertThat(flips.getChildrenCount()).isEqualTo(39);
        Recordings.assertRecorded(game, "draw-tilemap-ortho", 2, 0);
    }

    @Test
    void isometric(TestGame game) {
        TMXTiledMap map = load("iso.tmx");
        map.setPosition(80, 100);
        game.show(new Scene()).addChild(map);
        Sprite marker = new Sprite(Recordings.asset("flag.png"), new Rect(20, 12, 24, 24));
        marker.setAnchorPoint(0.5f, 0);
        marker.setPosition(map.requireLayer("floor").getCenterAt(4, 1));
        map.addChild(marker, 10);

        Recordings.assertRecorded(game, "draw-tilemap-iso", 2, 0);
    }

    private static TMXTiledMap load(String name) {
        return TMXTiledMapFactory.create(Recordings.asset(name));
    }

    private static String describe(TMXLayer layer) {
        return layer.getLayerName() + " z " + layer.getLocalZOrder() + " gids "
                + IntStream.range(0, 20)
                        .mapToObj(i -> String.valueOf(layer.getTileGIDAt(i % 5, i / 5)))
                        .collect(Collectors.joining(" "));
    }
}
