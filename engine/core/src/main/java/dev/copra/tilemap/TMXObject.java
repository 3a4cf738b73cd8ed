package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.text.Label;
import dev.copra.tilemap.internal.Cells;
import dev.copra.tilemap.internal.Fields;
import dev.copra.tilemap.internal.Figure;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object group, or a collision shape of a tile, as it was loaded.
 *
 * <p>Lengths are in points, with y upwards. An object of a group is in the map's space, with the offsets of its layers
 * added and, on an isometric map, already projected. A tile object takes the type and the properties that it lacks from
 * its tile.
 */
@Scriptable(value = "cc", properties = false)
public final class TMXObject {
    /** The kinds of object. */
    public enum Shape {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT,
        TILE
    }

    private final ObjectData data;
    private final String type;
    private final TMXProperties properties;
    private final Figure figure;
    private final List<TMXObject> collisionShapes;
    private final @Nullable Node node;

    TMXObject(ObjectData data, Figure figure, @Nullable Tile tile, List<TMXObject> shapes, @Nullable Node node) {
        this.data = data;
        this.figure = figure;
        this.collisionShapes = shapes;
        this.node = node;
        type = tile != null && data.type().isEmpty() ? tile.data.type() : data.type();
        properties = new TMXProperties(
                toString(), tile == null ? data.properties() : Fields.merge(tile.data.properties(), data.properties()));
    }

    /** Returns a tile's collision shapes, given where the pixels from its top left go. */
    static List<TMXObject> shapesOf(Tile tile, AffineTransform placement) {
        List<TMXObject> shapes = new ArrayList<>();
        for (ObjectData shape : tile.data.shapes()) {
            Figure figure = Figure.ofShape(shape, tile.projection(), placement);
            shapes.add(new TMXObject(shape, figure, null, List.of(), null));
        }
        return List.copyOf(shapes);
    }

    /** Returns its id in Tiled, or 0 in a map so old that it has none. */
    public int getId() {
        return data.id();
    }

    /** Returns its name, or "". */
    public String getName() {
        return data.name();
    }

    /** Returns its class in Tiled, or "". */
    public String getType() {
        return type;
    }

    /** Returns what kind of object it is. */
    public Shape getShape() {
        return data.shape();
    }

    /** Returns the left of its box before any rotation. For a point, a polygon or a polyline the box is its origin. */
    public float getX() {
        return figure.box().x();
    }

    /** Returns the bottom of its box before any rotation. */
    public float getY() {
        return figure.box().y();
    }

    /** Returns the bottom left of its box before any rotation. */
    public Vec2 getPosition() {
        return figure.box().origin();
    }

    /** Returns the width of its box before any rotation. */
    public float getWidth() {
        return figure.box().width();
    }

    /** Returns the height of its box before any rotation. */
    public float getHeight() {
        return figure.box().height();
    }

    /** Returns how far it is turned about its {@link #getOrigin origin}, in degrees clockwise. */
    public float getRotation() {
        return figure.rotation();
    }

    /** Returns the point that Tiled shows as its position: the top left of most shapes. */
    public Vec2 getOrigin() {
        return figure.origin();
    }

    /** Returns the upright box around its {@link #getPoints points}. */
    public Rect getBounds() {
        return figure.bounds();
    }

    /** Returns the middle of its {@link #getBounds bounds}. */
    public Vec2 getCenter() {
        return new Vec2(getBounds().getMidX(), getBounds().getMidY());
    }

    /** Returns its outline where it really lies, rotation included. Curves are made of short lines. */
    public List<Vec2> getPoints() {
        return figure.points();
    }

    /** Returns whether a point is inside it. None is inside a point or a polyline. */
    public boolean containsPoint(Vec2 point) {
        return data.shape() != Shape.POLYLINE && figure.contains(point);
    }

    /** Returns whether Tiled shows it. */
    public boolean isVisible() {
        return data.visible();
    }

    /** Returns the words of a text object, and otherwise "". */
    public String getText() {
        return data.text() == null ? "" : data.text().words();
    }

    /** Returns the child of its group that shows a text object, and otherwise null. */
    public @Nullable Label getLabel() {
        return node instanceof Label label ? label : null;
    }

    /** Returns the GID of a tile object, and otherwise 0. */
    public int getGID() {
        return data.cell() & Cells.GID;
    }

    /** Returns the {@link TMXTileFlags} of a tile object. */
    public int getFlags() {
        return data.cell() & ~Cells.GID;
    }

    /** Returns the child of its group that shows a tile object, anchored at its centre, and otherwise null. */
    public @Nullable Sprite getSprite() {
        return node instanceof Sprite sprite ? sprite : null;
    }

    /** Returns the collision shapes of a tile object's tile, flipped, scaled and placed as the object is. */
    public List<TMXObject> getCollisionShapes() {
        return collisionShapes;
    }

    /** Returns its custom properties. */
    public TMXProperties getProperties() {
        return properties;
    }

    /** Returns a custom property, or null. */
    public @Nullable Object getProperty(String name) {
        return properties.get(name);
    }

    /** Returns it as cocos2d's dictionary: its properties, and id, name, type, x, y, width, height, rotation and gid. */
    public Map<String, Object> toMap() {
        Map<String, Object> map = new LinkedHashMap<>(properties);
        map.put("id", getId());
        map.put("name", getName());
        map.put("type", type);
        map.put("x", getX());
        map.put("y", getY());
        map.put("width", getWidth());
        map.put("height", getHeight());
        map.put("rotation", getRotation());
        map.put("gid", getGID());
        return map;
    }

    @Override
    public String toString() {
        return "object " + data.id() + (data.name().isEmpty() ? "" : " \"" + data.name() + "\"");
    }

    @Nullable
    Node node() {
        return node;
    }
}
