package dev.copra.tilemap.internal;

import dev.copra.math.AffineTransform;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.SpriteFrame;
import dev.copra.render.Texture2D;
import dev.copra.tilemap.internal.MapData.TileData;
import dev.copra.tilemap.internal.MapData.Tileset;
import java.util.List;

/** A tile with its texture. Its region is in pixels from the texture's top left. */
public final class Tile {
    public final int gid;
    public final int id;
    public final Tileset tileset;
    public final TileData data;
    public final Rect region;
    public final SpriteFrame frame;

    private List<Tile> frames = List.of();
    private long[] frameEnds = {};

    Tile(int gid, int id, Tileset tileset, TileData data, Texture2D texture, Rect region) {
        this.gid = gid;
        this.id = id;
        this.tileset = tileset;
        this.data = data;
        this.region = region;
        float unit = texture.getContentSize().width() / texture.getPixelsWide();
        Rect points = new Rect(region.x() * unit, region.y() * unit, region.width() * unit, region.height() * unit);
        frame = new SpriteFrame(texture, points, false, Vec2.ZERO, points.size());
    }

    /** Rounds, since a sum of frame times falls just short of the time that it stands for as often as not. */
    public static long millis(double seconds) {
        return Math.round(seconds * 1000);
    }

    /** Takes the tiles that the frames of its animation name. */
    void animate(List<Tile> tiles) {
        frames = tiles;
        frameEnds = new long[tiles.size()];
        long end = 0;
        for (int i = 0; i < frameEnds.length; i++) {
            end += data.animation().get(i).millis();
            frameEnds[i] = end;
        }
    }

    public boolean isAnimated() {
        return !frames.isEmpty();
    }

    /** Returns the tile that shows in this one's place at a time. */
    public Tile shownAt(long millis) {
        return isAnimated() ? frames.get(frameAt(millis)) : this;
    }

    /** Returns when the frame that shows at a time ends. */
    long changeAfter(long millis) {
        return period() == 0 ? Long.MAX_VALUE : millis - millis % period() + frameEnds[frameAt(millis)];
    }

    /** Returns how the positions of its collision shapes become pixels from its top left. */
    public AffineTransform projection() {
        Size grid = tileset.isometricGrid();
        return grid == null
                ? AffineTransform.IDENTITY
                : Grid.isometric(grid.width(), grid.height(), grid.width() / 2, region.height() - grid.height());
    }

    private long period() {
        return frameEnds.length == 0 ? 0 : frameEnds[frameEnds.length - 1];
    }

    private int frameAt(long millis) {
        int index = 0;
        while (period() > 0 && frameEnds[index] <= millis % period()) {
            index++;
        }
        return index;
    }
}
