package dev.copra.tilemap;

import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;

/** A group of a map's layers, which are its children. */
public final class TMXGroupLayer extends TMXLayerNode {
    TMXGroupLayer(LayerData data, Grid grid) {
        super(data, grid, null);
    }
}
