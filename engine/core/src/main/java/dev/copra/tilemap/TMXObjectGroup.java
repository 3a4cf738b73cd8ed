package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.tilemap.internal.Figure;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;
import dev.copra.tilemap.internal.MapData.ObjectBody;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.Palette;
import dev.copra.tilemap.internal.Stamp;
import dev.copra.tilemap.internal.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of objects. Its tile objects show as sprites, which are its children; the other objects do not show. */
@Scriptable(value = "cc", properties = false)
public final class TMXObjectGroup extends TMXLayerNode {
    private final Vec2 offset;
    private final List<TMXObject> objects;

    /** The offset is the group's own and those of the groups around it, in points. */
    TMXObjectGroup(LayerData data, ObjectBody body, Grid grid, Palette palette, Vec2 offset) {
        super(data, grid, null);
        this.offset = offset;
        float unit = grid.unit;
        AffineTransform toMap = new AffineTransform(unit, 0, 0, -unit, offset.x(), grid.height * unit + offset.y());
        List<TMXObject> made = new ArrayList<>();
        for (ObjectData object : body.objects()) {
            made.add(
                    object.shape() == TMXObject.Shape.TILE
                            ? tileObject(object, palette.get(object.cell()), grid, toMap)
                            : new TMXObject(
                                    object, Figure.ofShape(object, grid.projection(), toMap), null, List.of(), null));
        }
        objects = List.copyOf(made);
        if (body.topDown()) {
            made.sort(Comparator.comparingDouble(object -> -object.getOrigin().y()));
        }
        for (TMXObject object : made) {
            if (object.getSprite() != null) {
                addChild(object.getSprite());
            }
        }
    }

    /** Returns its name in Tiled. */
    public String getGroupName() {
        return getLayerName();
    }

    /** Returns how far Tiled shifts it in the map. The positions of its objects already include this. */
    public Vec2 getPositionOffset() {
        return offset;
    }

    /** Returns its objects, in the order of the file. */
    public List<TMXObject> getObjects() {
        return objects;
    }

    /** Returns its objects of one class in Tiled. */
    public List<TMXObject> getObjectsOfType(String type) {
        List<TMXObject> found = new ArrayList<>(objects);
        found.removeIf(object -> !object.getType().equals(type));
        return found;
    }

    /** Returns its first object of a name, or null. */
    public @Nullable TMXObject getObject(String name) {
        return Lookup.find(objects, TMXObject::getName, name);
    }

    /**
     * Returns its first object of a name.
     *
     * @throws IllegalArgumentException if it has none
     */
    public TMXObject requireObject(String name) {
        return Lookup.require(objects, TMXObject::getName, name, "The group \"" + getGroupName() + "\" has no object");
    }

    private TMXObject tileObject(ObjectData object, Tile tile, Grid grid, AffineTransform toMap) {
        float width = object.box().width() > 0 ? object.box().width() : tile.region.width();
        float height = object.box().height() > 0 ? object.box().height() : tile.region.height();
        Vec2 alignment = tile.tileset.alignment();
        if (alignment == null) {
            alignment = new Vec2(grid.layout.orientation() == TMXOrientation.ISO ? 0.5f : 0, 1);
        }
        Vec2 origin = grid.projection().apply(object.box().origin());
        Rect box = new Rect(origin.x() - alignment.x() * width, origin.y() - alignment.y() * height, width, height);
        Stamp stamp = new Stamp(grid).inBox(tile, object.cell(), width, height);
        AffineTransform boxToMap = new AffineTransform(1, 0, 0, -1, box.x(), box.getMaxY())
                .concat(Figure.turn(origin, object.rotation()))
                .concat(toMap);

        TileSprite sprite = new TileSprite(tile, 0);
        sprite.show(tile, stamp, grid.unit);
        sprite.setRotation(stamp.degrees + object.rotation());
        sprite.setPosition(
                boxToMap.apply(new Vec2(stamp.centreX, stamp.centreY)).subtract(offset));
        sprite.setName(object.name());
        sprite.setVisible(object.visible());
        return new TMXObject(
                object,
                Figure.ofTile(box, origin, object.rotation(), toMap),
                tile,
                TMXObject.shapesOf(tile, stamp.transform(tile).concat(boxToMap)),
                sprite);
    }
}
