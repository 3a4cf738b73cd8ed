package dev.copra.tilemap;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.Texture2D;
import dev.copra.tilemap.internal.Grid;
import dev.copra.tilemap.internal.ImageVisual;
import dev.copra.tilemap.internal.MapData.LayerData;
import org.jspecify.annotations.Nullable;

/** A layer of a map that shows one picture, perhaps repeated without end. Its position is the picture's bottom left. */
@Scriptable(value = "cc", properties = false)
public final class TMXImageLayer extends TMXLayerNode {
    private final @Nullable Texture2D texture;

    TMXImageLayer(LayerData data, Grid grid, ImageVisual visual) {
        super(data, grid, visual);
        texture = visual.texture;
        Size size = texture == null
                ? Size.ZERO
                : new Size(texture.getPixelsWide() * grid.unit, texture.getPixelsHigh() * grid.unit);
        Vec2 topLeft = grid.fromView(data.offset());
        setContentSize(size);
        setPosition(topLeft.x(), topLeft.y() - size.height());
    }

    /** Returns the picture, or null if the layer has none. */
    public @Nullable Texture2D getTexture() {
        return texture;
    }
}
