package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.math.AffineTransform;
import dev.copra.render.SpriteFrame;
import dev.copra.tilemap.internal.Tile;
import java.util.List;

/** A tile of a tileset: what all the cells and objects with one GID share. */
@Scriptable(value = "cc", properties = false)
public final class TMXTile {
    private final Tile tile;
    private final TMXProperties properties;
    private final TMXProperties tilesetProperties;
    private final List<TMXObject> shapes;

    TMXTile(Tile tile, TMXProperties tilesetProperties, float unit) {
        this.tile = tile;
        this.tilesetProperties = tilesetProperties;
        properties = new TMXProperties(toString(), tile.data.properties());
        shapes = TMXObject.shapesOf(tile, new AffineTransform(unit, 0, 0, -unit, 0, tile.region.height() * unit));
    }

    /** Returns its number in the map. */
    public int getGID() {
        return tile.gid;
    }

    /** Returns its number in its tileset, from 0. */
    public int getId() {
        return tile.id;
    }

    /** Returns its class in Tiled, or "". */
    public String getType() {
        return tile.data.type();
    }

    /** Returns its custom properties. */
    public TMXProperties getProperties() {
        return properties;
    }

    /** Returns the name of its tileset. */
    public String getTilesetName() {
        return tile.tileset.name();
    }

    /** Returns the custom properties of its tileset. */
    public TMXProperties getTilesetProperties() {
        return tilesetProperties;
    }

    /** Returns its picture, for a sprite. */
    public SpriteFrame getSpriteFrame() {
        return tile.frame;
    }

    /** Returns whether it has an animation. */
    public boolean isAnimated() {
        return tile.isAnimated();
    }

    /** Returns the shapes from Tiled's collision editor, in points from the picture's bottom left. */
    public List<TMXObject> getCollisionShapes() {
        return shapes;
    }

    @Override
    public String toString() {
        return "tile " + tile.id + " of the tileset \"" + tile.tileset.name() + "\"";
    }
}
