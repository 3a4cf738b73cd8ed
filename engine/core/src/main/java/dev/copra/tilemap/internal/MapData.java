package dev.copra.tilemap.internal;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.text.TextHAlignment;
import dev.copra.text.TextVAlignment;
import dev.copra.tilemap.TMXObject;
import dev.copra.tilemap.TMXOrientation;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map as its files have it, whatever their kind: in pixels, with y downwards. Immutable. */
public record MapData(
        String file,
        Layout layout,
        String type,
        @Nullable Color4B background,
        Vec2 parallaxOrigin,
        Map<String, Object> properties,
        List<TilesetRef> tilesets,
        List<LayerData> layers) {

    /** How the cells lie. The width and the height are in cells. */
    public record Layout(
            TMXOrientation orientation,
            int width,
            int height,
            int tileWidth,
            int tileHeight,
            boolean infinite,
            boolean staggerX,
            boolean staggerEven,
            int hexSide,
            boolean leftwards,
            boolean upwards) {}

    /** An image file by its full path, and the colour in it that stands for nothing. */
    public record Picture(String path, @Nullable Color4B transparent) {}

    public record TilesetRef(int firstGid, Tileset tileset) {}

    /**
     * Tiles cut from a sheet or, with no sheet, each with a picture of its own.
     *
     * @param columns 0 where the file leaves it to the sheet's size, as with {@code tileCount}
     * @param alignment where a tile object's position lies in its box, from the top left; null for the map's default
     * @param isometricGrid the grid that collision shapes were drawn on, if that was isometric
     */
    public record Tileset(
            String name,
            @Nullable Picture sheet,
            int tileWidth,
            int tileHeight,
            int margin,
            int spacing,
            int columns,
            int tileCount,
            Vec2 offset,
            boolean sizedToGrid,
            boolean keepsAspect,
            @Nullable Vec2 alignment,
            @Nullable Size isometricGrid,
            Map<String, Object> properties,
            Map<Integer, TileData> tiles) {}

    /** What a tileset says about one tile. A side of the region that is 0 reaches the picture's edge. */
    public record TileData(
            String type,
            Map<String, Object> properties,
            @Nullable Picture picture,
            Rect region,
            List<ObjectData> shapes,
            List<Frame> animation) {
        static final TileData PLAIN = new TileData("", Map.of(), null, Rect.ZERO, List.of(), List.of());
    }

    public record Frame(int tileId, int millis) {}

    /** What all kinds of layer have, and the content of one kind. */
    public record LayerData(
            int id,
            String name,
            String type,
            boolean visible,
            float opacity,
            Color4B tint,
            Vec2 offset,
            Vec2 parallax,
            Map<String, Object> properties,
            Body body) {}

    /** The content of a layer. */
    public interface Body {}

    public record TileBody(int width, int height, List<Patch> patches) implements Body {}

    public record ObjectBody(boolean topDown, List<ObjectData> objects) implements Body {}

    public record ImageBody(@Nullable Picture picture, boolean repeatX, boolean repeatY) implements Body {}

    public record GroupBody(List<LayerData> layers) implements Body {}

    /** A rectangle of cells, row by row, in a read-only buffer. */
    public record Patch(int x, int y, int width, IntBuffer cells) {}

    /** What a text object shows. An empty family stands for the default font. */
    public record TextData(
            String words,
            String family,
            int pixelSize,
            Color4B color,
            boolean wraps,
            TextHAlignment horizontal,
            TextVAlignment vertical) {}

    /** An object, with its template already applied. The cell is a GID with flags, or 0. */
    public record ObjectData(
            int id,
            String name,
            String type,
            TMXObject.Shape shape,
            Rect box,
            float rotation,
            boolean visible,
            int cell,
            List<Vec2> points,
            @Nullable TextData text,
            Map<String, Object> properties) {
        static final ObjectData BLANK =
                new ObjectData(0, "", "", TMXObject.Shape.RECTANGLE, Rect.ZERO, 0, true, 0, List.of(), null, Map.of());
    }
}
