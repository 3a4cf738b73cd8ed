package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;

/** A group of a map's layers, which are its children. */
@Scriptable(value = "cc", properties = false)
public final class TMXGroupLayer extends TMXLayerNode {
    TMXGroupLayer(LayerData data, Grid grid) {
        super(data, grid, null);
    }
}
