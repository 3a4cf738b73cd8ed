package dev.copra.tilemap;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnUpdate;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.MapData.LayerData;
import dev.copra.tilemap.internal.Tile;
import dev.copra.tilemap.internal.TileVisual;

/** The clock of a tile layer's animations. With this hook of its own, {@link TMXLayer} would get a public factory. */
@GameNode
abstract class AnimatedLayer extends TMXLayerNode {
    private final TileVisual tiles;
    private double seconds;

    AnimatedLayer(LayerData data, Grid grid, TileVisual tiles) {
        super(data, grid, tiles);
        this.tiles = tiles;
    }

    final double seconds() {
        return seconds;
    }

    @OnUpdate
    @Hidden
    final void playTileAnimations(float dt) {
        seconds += dt;
        tiles.setMillis(Tile.millis(seconds));
    }
}
