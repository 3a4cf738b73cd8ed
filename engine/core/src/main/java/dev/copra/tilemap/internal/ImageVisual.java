package dev.copra.tilemap.internal;

import dev.copra.render.Texture2D;
import dev.copra.render.internal.Blends;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.CommandVisual;
import dev.copra.scene.internal.Stage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Draws the picture of an image layer as one quad, which along a repeating axis grows to cover the screen. */
public final class ImageVisual extends CommandVisual {
    private static final int WHITE = Mesh.color(Rgba.WHITE);

    public final @Nullable Texture2D texture;

    private final boolean repeatX;
    private final boolean repeatY;
    private final Mesh mesh = new Mesh(Mesh.Kind.CLAMPED);
    private final float[] view = new float[4];

    /** The quad's left, bottom, right and top, in whole pictures. */
    private final int[] covered = new int[4];

    private final int[] wanted = new int[4];

    public ImageVisual(@Nullable Texture2D texture, boolean repeatX, boolean repeatY) {
        super(false);
        this.texture = texture;
        this.repeatX = repeatX;
        this.repeatY = repeatY;
    }

    @Override
    public void draw(Canvas canvas) {
        if (texture == null || width() <= 0 || height() <= 0 || !canvas.visibleBounds(view)) {
            return;
        }
        wanted[0] = repeatX ? Grid.floor(view[0] / width()) : 0;
        wanted[1] = repeatY ? Grid.floor(view[1] / height()) : 0;
        wanted[2] = repeatX ? Grid.floor(view[2] / width()) + 1 : 1;
        wanted[3] = repeatY ? Grid.floor(view[3] / height()) + 1 : 1;
        if (mesh.quadCount() == 0 || !Arrays.equals(wanted, covered)) {
            System.arraycopy(wanted, 0, covered, 0, covered.length);
            build(texture);
        }
        canvas.draw(mesh, texture, Blends.NORMAL, tint);
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        super.paint(stage, slot, width, height);
        mesh.clear();
    }

    private void build(Texture2D picture) {
        int across = covered[2] - covered[0];
        int down = covered[3] - covered[1];
        float insetX = repeatX ? 0 : 0.5f / picture.getPixelsWide();
        float insetY = repeatY ? 0 : 0.5f / picture.getPixelsHigh();
        mesh.clear();
        mesh.clampTo(insetX, insetY, across - insetX, down - insetY);
        for (int corner = 0; corner < 4; corner++) {
            int right = corner & 1;
            int top = corner >> 1;
            mesh.vertex(
                    covered[2 * right] * width(),
                    covered[1 + 2 * top] * height(),
                    right * across,
                    (1 - top) * down,
                    WHITE);
        }
    }
}
