package dev.copra.tests.tilemap;

import static dev.copra.tests.tilemap.MapFolder.layer;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXTileFlags;
import dev.copra.tilemap.TMXTiledMap;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class TileLayerTest {
    private final MapFolder folder;

    TileLayerTest(@TempDir Path path) {
        folder = MapFolder.in(path);
    }

    @ParameterizedTest
    @CsvSource({
        "staggered, y, odd,  0, 80,140, 0,100,  48,80",
        "staggered, y, even, 0, 80,140, 16,100, 32,80",
        "staggered, x, odd,  0, 48,260, 0,220,  16,160",
        "hexagonal, y, odd, 20, 80,190, 0,150,  48,120",
        "hexagonal, x, even, 8, 52,260, 0,200,  20,180"
    })
    void shiftedCellsLieAsInTiled(
            String kind, String axis, String index, int side, int width, int height, int x0, int y0, int x1, int y1) {
        TMXTiledMap map = shifted(kind, axis, index, side);

        assertThat(map.getContentSize()).isEqualTo(new Size(width, height));
        assertThat(map.requireLayer("tiles").getPositionAt(0, 0)).isEqualTo(new Vec2(x0, y0));
        assertThat(map.requireLayer("tiles").getPositionAt(1, 1)).isEqualTo(new Vec2(x1, y1));
    }

    @ParameterizedTest
    @CsvSource({
        "orthogonal,y,odd,0",
        "isometric,y,odd,0",
        "staggered,y,odd,0",
        "staggered,x,even,0",
        "hexagonal,y,even,20",
        "hexagonal,x,odd,8"
    })
    void pointsJustInsideEachCornerOfACellFindIt(String kind, String axis, String index, int side) {
        TMXLayer layer = shifted(kind, axis, index, side).requireLayer("tiles");
        List<Vec2> quarter = kind.equals("orthogonal")
                ? List.of(new Vec2(16, 20))
                : List.of(
                        new Vec2(16, axis.equals("y") ? side / 2f : 0), new Vec2(axis.equals("x") ? side / 2f : 0, 20));

        for (int i = 0; i < 49 * 4; i++) {
            int row = i / 28 - 3;
            Vec2 cell = new Vec2(i / 4 % 7 - 3, row);
            for (Vec2 corner : quarter) {
                Vec2 inside = new Vec2(corner.x() * ((i & 1) * 2 - 1), corner.y() * ((i & 2) - 1)).scale(0.98f);
                assertThat(layer.getCellAt(layer.getCenterAt(cell).add(inside))).isEqualTo(cell);
            }
        }
    }

    @Test
    void aTilesSpriteStaysThroughEditsAndTakesTheTileWithIt() {
        TMXLayer layer = folder.flat(2, 1, "", layer("", 2, 1, (x, y) -> 1)).requireLayer("tiles");
        Sprite first = requireNonNull(layer.getTileAt(0, 0));
        Sprite second = requireNonNull(layer.getTileAt(1, 0));

        layer.setTileGID(4, Vec2.ZERO, TMXTileFlags.HORIZONTAL);
        assertThat(layer.getTileAt(0, 0)).isSameAs(first);
        assertThat(first.getTextureRect()).isEqualTo(new Rect(16, 16, 16, 16));
        assertThat(first.isFlippedX()).isTrue();
        assertThat(layer.getTileGIDAt(0, 0)).isEqualTo(4);

        first.removeFromParent();
        layer.removeTileAt(1, 0);
        assertThat(second.getParent()).isNull();
        assertThat(layer.getOccupiedCells()).isEmpty();
        assertThat(layer.getTileAt(0, 0)).isNull();
    }

    @Test
    void wrongEditsAndNamesAreExplained() {
        TMXTiledMap map = folder.flat(2, 1, "", layer("", 2, 1, (x, y) -> 1));
        TMXLayer layer = map.requireLayer("tiles");

        assertThatThrownBy(() -> layer.setTileGID(1, 2, 0)).hasMessageContainingAll("(2, 0)", "2x1");
        assertThatThrownBy(() -> layer.setTileGID(5, 0, 0)).hasMessageContainingAll("GID 5", "\"flat\"");
        assertThatThrownBy(() -> map.requireLayer("Tiles")).hasMessageContainingAll("\"Tiles\"", "[tiles]");
        assertThat(layer.getTileGIDAt(0, 0)).isEqualTo(1);
        assertThat(layer.getTileGIDAt(-1, 7)).isZero();
    }

    @Test
    void anInfiniteLayerTakesTilesAnywhere() {
        TMXTiledMap map = folder.map(
                "infinite='1' width='1' height='1' tilewidth='16' tileheight='16'",
                MapFolder.SHEET.formatted("") + "<layer name='tiles'><data encoding='csv'/></layer>");

        map.requireLayer("tiles").setTileGID(2, -3, -2);
        map.requireLayer("tiles").setTileGID(2, 4, 5);

        assertThat(map.getBounds()).isEqualTo(new Rect(-48, -80, 128, 128));
    }

    @Test
    void loadingAgainReplacesTheLayersAndKeepsOtherChildren() {
        TMXTiledMap map = folder.flat(2, 1, "", layer("", 2, 1, (x, y) -> 1));
        Node hero = new Node();
        map.addChild(hero, 5);

        map.initWithXML("<map width='3' height='1' tilewidth='8' tileheight='8'><group name='g'/></map>", "");

        assertThat(map.getChildren()).containsExactly(map.getGroupLayer("g"), hero);
        assertThat(map.getContentSize()).isEqualTo(new Size(24, 8));
    }

    private TMXTiledMap shifted(String kind, String axis, String index, int side) {
        return folder.map(
                "orientation='%s' staggeraxis='%s' staggerindex='%s' hexsidelength='%d'"
                                .formatted(kind, axis, index, side)
                        + " width='2' height='6' tilewidth='32' tileheight='40'",
                "<layer name='tiles'/>");
    }
}
