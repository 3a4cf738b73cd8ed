package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.text.Label;
import dev.copra.tilemap.internal.Figure;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;
import dev.copra.tilemap.internal.MapData.ObjectBody;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.MapData.TextData;
import dev.copra.tilemap.internal.Palette;
import dev.copra.tilemap.internal.Stamp;
import dev.copra.tilemap.internal.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of objects. Its children are a sprite for each tile object and a label for each text; shapes do not show. */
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
                            : shapeObject(object, grid, toMap));
        }
        objects = List.copyOf(made);
        if (body.topDown()) {
            made.sort(Comparator.comparingDouble(object -> -object.getOrigin().y()));
        }
        for (TMXObject object : made) {
            Node node = object.node();
            if (node != null) {
                node.setName(object.getName());
                node.setVisible(object.isVisible());
                addChild(node);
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

    private TMXObject shapeObject(ObjectData object, Grid grid, AffineTransform toMap) {
        Figure figure = Figure.ofShape(object, grid.projection(), toMap);
        TextData text = object.shape() == TMXObject.Shape.TEXT ? object.text() : null;
        return new TMXObject(object, figure, null, List.of(), text == null ? null : label(object, text, grid, toMap));
    }

    /** Like a tile, a text stays upright on an isometric map. */
    private Label label(ObjectData object, TextData text, Grid grid, AffineTransform toMap) {
        Label label = new Label();
        label.initWithSystemFont(text.words(), text.family(), text.pixelSize() * grid.unit);
        label.setTextColor(text.color());
        label.setHorizontalAlignment(text.horizontal());
        Rect box = object.box();
        if (text.wraps() && box.width() > 0) {
            label.setMaxLineWidth(box.width() * grid.unit);
        }
        float across = switch (text.horizontal()) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
        float down = switch (text.vertical()) {
            case TOP -> 0;
            case CENTER -> 0.5f;
            case BOTTOM -> 1;
        };
        Vec2 origin = grid.projection().apply(box.origin());
        Vec2 anchor = origin.add(new Vec2(across * box.width(), down * box.height()));
        label.setAnchorPoint(across, 1 - down);
        label.setPosition(Figure.turn(origin, object.rotation())
                .concat(toMap)
                .apply(anchor)
                .subtract(offset));
        label.setRotation(object.rotation());
        return label;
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
        return new TMXObject(
                object,
                Figure.ofTile(box, origin, object.rotation(), toMap),
                tile,
                TMXObject.shapesOf(tile, stamp.transform(tile).concat(boxToMap)),
                sprite);
    }
}
