package dev.copra.tilemap;

import dev.copra.asset.internal.Place;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.render.Texture2D;
import dev.copra.tilemap.internal.Box;
import dev.copra.tilemap.internal.Cells;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.ImageVisual;
import dev.copra.tilemap.internal.MapData;
import dev.copra.tilemap.internal.MapData.GroupBody;
import dev.copra.tilemap.internal.MapData.ImageBody;
import dev.copra.tilemap.internal.MapData.LayerData;
import dev.copra.tilemap.internal.MapData.ObjectBody;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.MapData.TileBody;
import dev.copra.tilemap.internal.PairMap;
import dev.copra.tilemap.internal.Palette;
import dev.copra.tilemap.internal.Pictures;
import dev.copra.tilemap.internal.Tile;
import dev.copra.tilemap.internal.TileVisual;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The nodes and tiles that a map's files yield. They are all made, and checked, before a map takes any. */
final class LoadedMap {
    private static final Vec2 NO_PARALLAX = new Vec2(1, 1);
    private static final float GREATEST_PARALLAX = 1e6f;

    final String type;
    final @Nullable Color4B background;
    final TMXProperties properties;
    final Grid grid;
    final Palette palette;
    final Vec2 parallaxOrigin;
    final List<TMXLayerNode> topLayers;

    /** Those inside groups too, from back to front. */
    final List<TMXLayerNode> layers = new ArrayList<>();

    final List<Parallax> parallaxes = new ArrayList<>();

    private final String file;
    private final PairMap<TMXTile> tiles = new PairMap<>();
    private final Map<Integer, TMXProperties> tilesetProperties = new HashMap<>();

    LoadedMap(MapData map, Pictures pictures, float unit) {
        file = map.file();
        type = map.type();
        background = map.background();
        properties = new TMXProperties("the map", map.properties());
        grid = new Grid(map.layout(), unit);
        palette = new Palette(map, pictures);
        parallaxOrigin = grid.fromView(map.parallaxOrigin());
        topLayers = build(map.layers(), pictures, Vec2.ZERO, NO_PARALLAX);
    }

    <L extends TMXLayerNode> List<L> layers(Class<L> kind) {
        return layers.stream().filter(kind::isInstance).map(kind::cast).collect(Collectors.toList());
    }

    @Nullable
    TMXTile tile(int gid) {
        Tile tile = palette.find(gid);
        if (tile == null) {
            return null;
        }
        TMXTile known = tiles.get(0, tile.gid);
        if (known == null) {
            TMXProperties shared = tilesetProperties.computeIfAbsent(
                    tile.gid - tile.id,
                    unused -> new TMXProperties(
                            "the tileset \"" + tile.tileset.name() + "\"", tile.tileset.properties()));
            known = new TMXTile(tile, shared, grid.unit);
            tiles.put(0, tile.gid, known);
        }
        return known;
    }

    /** Returns the box around the cells: those that the map's size names or, if it is infinite, those with tiles. */
    Rect bounds() {
        Box box = new Box();
        Cells.Visitor add = (x, y, cell) -> {
            float left = (float) grid.left(x, y);
            float bottom = (float) grid.bottom(x, y);
            float unit = grid.unit;
            box.add(left * unit, bottom * unit, (left + grid.cellWidth) * unit, (bottom + grid.cellHeight) * unit);
        };
        int right = grid.layout.width() - 1;
        int last = grid.layout.height() - 1;
        if (grid.layout.infinite()) {
            layers(TMXLayer.class).forEach(layer -> layer.forEachTile(add));
        } else if (grid.layout.orientation() == TMXOrientation.ISO && Math.min(right, last) >= 0) {
            for (int corner = 0; corner < 4; corner++) {
                add.visit((corner & 1) * right, (corner >> 1) * last, 0);
            }
        } else {
            box.add(0, 0, grid.width * grid.unit, grid.height * grid.unit);
        }
        return box.toRect();
    }

    private List<TMXLayerNode> build(List<LayerData> siblings, Pictures pictures, Vec2 outerOffset, Vec2 outerFactor) {
        List<TMXLayerNode> nodes = new ArrayList<>();
        int z = -1;
        for (LayerData data : siblings) {
            Vec2 offset =
                    outerOffset.add(new Vec2(data.offset().x(), -data.offset().y()).scale(grid.unit));
            Vec2 factor = new Vec2(
                    outerFactor.x() * data.parallax().x(),
                    outerFactor.y() * data.parallax().y());
            if (factor.length() > GREATEST_PARALLAX) {
                throw place(data, "").error("its parallax factor is past the limit of " + (int) GREATEST_PARALLAX);
            }
            TMXLayerNode node = node(data, pictures, offset);
            layers.add(node);
            if (data.body() instanceof GroupBody group) {
                build(group.layers(), pictures, offset, factor).forEach(node::addChild);
            } else if (!factor.equals(NO_PARALLAX)) {
                parallaxes.add(new Parallax(node, factor));
            }
            // As in cocos2d, tile layers count from 0. The kinds that it does not draw share the z order before them.
            if (node instanceof TMXLayer || node instanceof TMXGroupLayer) {
                node.setTag(++z);
            }
            node.setLocalZOrder(Math.max(z, 0));
            nodes.add(node);
        }
        return nodes;
    }

    private TMXLayerNode node(LayerData data, Pictures pictures, Vec2 offset) {
        if (data.body() instanceof TileBody body) {
            Cells cells = new Cells(body.patches());
            cells.forEach((x, y, cell) -> {
                if (palette.find(cell) == null) {
                    throw place(data, ", cell " + x + "," + y).error(palette.explainMissing(cell));
                }
            });
            return new TMXLayer(data, body, grid, palette, new TileVisual(grid, palette, cells));
        }
        if (data.body() instanceof ObjectBody body) {
            for (ObjectData object : body.objects()) {
                if (object.shape() == TMXObject.Shape.TILE && palette.find(object.cell()) == null) {
                    throw place(data, ", object " + object.id()).error(palette.explainMissing(object.cell()));
                }
            }
            return new TMXObjectGroup(data, body, grid, palette, offset);
        }
        if (data.body() instanceof ImageBody body) {
            Texture2D texture =
                    body.picture() == null ? null : pictures.load(body.picture(), body.repeatX() || body.repeatY());
            return new TMXImageLayer(data, grid, new ImageVisual(texture, body.repeatX(), body.repeatY()));
        }
        return new TMXGroupLayer(data, grid);
    }

    private Place place(LayerData layer, String detail) {
        return Place.of(file, "layer " + Place.quote(layer.name()) + detail);
    }
}
