package dev.copra.tilemap;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.asset.FileUtils;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.TextureCache;
import dev.copra.scene.Node;
import dev.copra.scene.internal.PreparingVisual;
import dev.copra.scene.internal.Space;
import dev.copra.scene.internal.Stage;
import dev.copra.tilemap.internal.MapData;
import dev.copra.tilemap.internal.MapData.Layout;
import dev.copra.tilemap.internal.MapReader;
import dev.copra.tilemap.internal.Pictures;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map from the Tiled editor, in TMX or JSON. Its layers are its children, and take on its colour and opacity. Methods
 * that find a layer look inside groups too, from back to front.
 *
 * <p>Whatever loads a map throws {@code AssetException} if one of its files is missing or wrong, and leaves the map and
 * the texture cache as they were.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class TMXTiledMap extends Node {
    private static final MapData BLANK = new MapData(
            "",
            new Layout(TMXOrientation.ORTHO, 0, 0, 1, 1, false, false, false, 0, false, false),
            "",
            null,
            Vec2.ZERO,
            Map.of(),
            List.of(),
            List.of());

    private final float[] world = new float[6];
    private final float[] spare = new float[6];
    private final TMXProperties noProperties = new TMXProperties("an empty cell", Map.of());
    private final PreparingVisual beforeDrawing;
    private LoadedMap loaded;

    /** Creates a map with no cells and no layers. */
    @Create
    public TMXTiledMap() {
        this(new PreparingVisual());
    }

    /** Creates a map from a TMX or JSON file. */
    public TMXTiledMap(String filename) {
        this();
        initWithTMXFile(filename);
    }

    private TMXTiledMap(PreparingVisual beforeDrawing) {
        super(beforeDrawing);
        this.beforeDrawing = beforeDrawing;
        loaded = new LoadedMap(BLANK, pictures(), 1);
        beforeDrawing.setWork(this::shiftParallaxLayers);
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Loads a TMX or JSON file, in place of any layers from before. Other children stay. */
    @Create
    public final void initWithTMXFile(String filename) {
        take(MapReader.read(getService(FileUtils.class), filename));
    }

    /** Loads a map from TMX or JSON text, whose tilesets and images are in a folder. */
    @Create
    public final void initWithXML(String text, String resourcePath) {
        String name =
                (resourcePath.isEmpty() || resourcePath.endsWith("/") ? resourcePath : resourcePath + "/") + "(text)";
        take(MapReader.read(getService(FileUtils.class), name, text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns the size in cells. An infinite map reaches past it. */
    public final Size getMapSize() {
        return new Size(loaded.grid.layout.width(), loaded.grid.layout.height());
    }

    /** Returns the size of a cell, in pixels. */
    public final Size getTileSize() {
        return new Size(loaded.grid.layout.tileWidth(), loaded.grid.layout.tileHeight());
    }

    /** Returns how the cells lie. */
    public final TMXOrientation getMapOrientation() {
        return loaded.grid.layout.orientation();
    }

    /** Returns whether cells may lie outside the map's size, also at negative columns and rows. */
    public final boolean isInfinite() {
        return loaded.grid.layout.infinite();
    }

    /** Returns the box around the cells, in the map's space. On an infinite map it goes through all tiles to find it. */
    public final Rect getBounds() {
        return loaded.bounds();
    }

    /** Returns the background colour from Tiled, which the map does not draw, or null. */
    public final @Nullable Color4B getBackgroundColor() {
        return loaded.background;
    }

    /** Returns its class in Tiled, or "". */
    public final String getType() {
        return loaded.type;
    }

    /** Returns its custom properties. */
    public final TMXProperties getProperties() {
        return loaded.properties;
    }

    /** Returns a custom property, or null. */
    public final @Nullable Object getProperty(String name) {
        return loaded.properties.get(name);
    }

    /** Returns the layers of every kind. */
    public final List<TMXLayerNode> getAllLayers() {
        return List.copyOf(loaded.layers);
    }

    /** Returns the tile layers. */
    public final List<TMXLayer> getLayers() {
        return loaded.layers(TMXLayer.class);
    }

    /** Returns the first tile layer of a name, or null. */
    public final @Nullable TMXLayer getLayer(String name) {
        return Lookup.find(getLayers(), TMXLayer::getLayerName, name);
    }

    /**
     * Returns the first tile layer of a name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public final TMXLayer requireLayer(String name) {
        return Lookup.require(getLayers(), TMXLayer::getLayerName, name, "The map has no tile layer");
    }

    /** Returns the object groups. */
    public final List<TMXObjectGroup> getObjectGroups() {
        return loaded.layers(TMXObjectGroup.class);
    }

    /** Returns the first object group of a name, or null. */
    public final @Nullable TMXObjectGroup getObjectGroup(String name) {
        return Lookup.find(getObjectGroups(), TMXObjectGroup::getLayerName, name);
    }

    /**
     * Returns the first object group of a name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public final TMXObjectGroup requireObjectGroup(String name) {
        return Lookup.require(getObjectGroups(), TMXObjectGroup::getLayerName, name, "The map has no object group");
    }

    /** Returns the first image layer of a name, or null. */
    public final @Nullable TMXImageLayer getImageLayer(String name) {
        return Lookup.find(loaded.layers(TMXImageLayer.class), TMXImageLayer::getLayerName, name);
    }

    /** Returns the first group of layers of a name, or null. */
    public final @Nullable TMXGroupLayer getGroupLayer(String name) {
        return Lookup.find(loaded.layers(TMXGroupLayer.class), TMXGroupLayer::getLayerName, name);
    }

    /** Returns the object with an id, as a property of the type "object" holds one, or null. 0 is no object. */
    public final @Nullable TMXObject getObjectById(int id) {
        return getObjectGroups().stream()
                .flatMap(group -> group.getObjects().stream())
                .filter(object -> id != 0 && object.getId() == id)
                .findFirst()
                .orElse(null);
    }

    /** Returns the tile with a GID, or null if there is none, as for 0. */
    public final @Nullable TMXTile getTileForGID(int gid) {
        return loaded.tile(gid);
    }

    /** Returns the custom properties of the tile with a GID. They are empty if there is no such tile, as for 0. */
    public final TMXProperties getPropertiesForGID(int gid) {
        TMXTile tile = gid == 0 ? null : loaded.tile(gid);
        return tile == null ? noProperties : tile.getProperties();
    }

    private void take(MapData map) {
        beforeDrawing.checkThread();
        Pictures pictures = pictures();
        LoadedMap fresh;
        try {
            fresh = new LoadedMap(
                    map, pictures, 1 / getService(TextureCache.class).getContentScaleFactor());
        } catch (RuntimeException e) {
            pictures.undo();
            throw e;
        }
        loaded.topLayers.forEach(this::removeChild);
        loaded = fresh;
        setContentSize(fresh.grid.width * fresh.grid.unit, fresh.grid.height * fresh.grid.unit);
        fresh.topLayers.forEach(this::addChild);
    }

    private Pictures pictures() {
        return new Pictures(getService(TextureCache.class), getService(FileUtils.class), getService(ImageCodec.class));
    }

    /** As in Tiled, the layers are at their own places when the middle of the view is at the parallax origin. */
    private void shiftParallaxLayers() {
        List<Parallax> parallaxes = loaded.parallaxes;
        if (parallaxes.isEmpty()) {
            return;
        }
        writeTransform(Space.WORLD, world, spare);
        Rect screen = Stage.current().viewport.visible();
        float x = screen.getMidX() - world[4];
        float y = screen.getMidY() - world[5];
        float determinant = world[0] * world[3] - world[1] * world[2];
        float awayX = (world[3] * x - world[2] * y) / determinant - loaded.parallaxOrigin.x();
        float awayY = (world[0] * y - world[1] * x) / determinant - loaded.parallaxOrigin.y();
        for (int i = 0; i < parallaxes.size() && Float.isFinite(awayX + awayY); i++) {
            parallaxes.get(i).follow(awayX, awayY);
        }
    }
}
