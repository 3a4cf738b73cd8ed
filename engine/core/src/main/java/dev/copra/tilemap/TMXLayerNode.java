package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.internal.Visual;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of layer of a map has. Its name, offset, visibility, opacity and tint in Tiled are the node's name,
 * position, visibility, opacity and colour, and its children take on the last two.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public abstract class TMXLayerNode extends Node {
    private final int id;
    private final String layerName;
    private final String type;
    private final TMXProperties properties;

    TMXLayerNode(LayerData data, Grid grid, @Nullable Visual visual) {
        super(visual);
        id = data.id();
        layerName = data.name();
        type = data.type();
        properties = new TMXProperties("the layer \"" + layerName + "\"", data.properties());
        setName(layerName);
        setContentSize(grid.width * grid.unit, grid.height * grid.unit);
        setPosition(data.offset().x() * grid.unit, -data.offset().y() * grid.unit);
        setVisible(data.visible());
        setColor(data.tint().rgb());
        setOpacity(Math.round(data.opacity() * data.tint().a()));
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Returns its id in Tiled, or 0 in a map so old that it has none. */
    public final int getLayerId() {
        return id;
    }

    /** Returns its name in Tiled. */
    public final String getLayerName() {
        return layerName;
    }

    /** Returns its class in Tiled, or "". */
    public final String getType() {
        return type;
    }

    /** Returns its custom properties. */
    public final TMXProperties getProperties() {
        return properties;
    }

    /** Returns a custom property, or null. */
    public final @Nullable Object getProperty(String name) {
        return properties.get(name);
    }
}
