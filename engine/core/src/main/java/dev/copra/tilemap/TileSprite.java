package dev.copra.tilemap;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.math.Size;
import dev.copra.scene.Sprite;
import dev.copra.tilemap.internal.Stamp;
import dev.copra.tilemap.internal.Tile;

/** A sprite of a tile. It plays the tile's animation by itself, wherever the game puts it. */
@GameNode
final class TileSprite extends Sprite {
    private Tile tile;
    private Tile shown;
    private double seconds;

    /** Creates a sprite whose animation, if it has one, has run for so long. */
    TileSprite(Tile tile, double seconds) {
        this.tile = tile;
        this.seconds = seconds;
        shown = tile;
    }

    /** Shows a tile with a stamp's size, flips and turn. */
    void show(Tile next, Stamp stamp, float unit) {
        tile = next;
        shown = next.shownAt(Tile.millis(seconds));
        setSpriteFrame(shown.frame);
        setContentSize(2 * stamp.halfWidth * unit, 2 * stamp.halfHeight * unit);
        setFlippedX(stamp.flippedX);
        setFlippedY(stamp.flippedY);
        setRotation(stamp.degrees);
    }

    @OnUpdate
    void playTileAnimation(float dt) {
        seconds += dt;
        Tile now = tile.shownAt(Tile.millis(seconds));
        if (!now.equals(shown)) {
            shown = now;
            Size size = getContentSize();
            setSpriteFrame(now.frame);
            setContentSize(size);
        }
    }
}
