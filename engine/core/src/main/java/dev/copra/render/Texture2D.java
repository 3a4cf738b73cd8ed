package dev.copra.render;

import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.platform.Image;
import dev.copra.platform.internal.GameThread;
import dev.copra.render.internal.Sampling;
import dev.copra.render.internal.Texture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A picture that sprites show. It reaches the GPU when it is first drawn and leaves it when neither a running node nor
 * the {@link TextureCache} has it, so there is nothing to dispose of. It belongs to one game at a time.
 */
@Scriptable(value = "cc", properties = false)
public final class Texture2D extends Texture {
    private final Size contentSize;
    private final Rect bounds;
    private final @Nullable GameThread thread;

    /** Creates a texture of one point per pixel from pixels in memory. */
    public Texture2D(Image image) {
        this("an image in memory", image, () -> image, 1, null);
    }

    Texture2D(String name, Image image, Supplier<Image> source, float contentScale, @Nullable GameThread thread) {
        super(name, image, source);
        this.thread = thread;
        contentSize = new Size(image.getWidth() / contentScale, image.getHeight() / contentScale);
        bounds = new Rect(0, 0, contentSize.width(), contentSize.height());
    }

    /** Creates a clear texture of so many points, for a {@code RenderTexture} to paint into. */
    public Texture2D(Size size, float pixelsPerPoint) {
        super(
                "a render texture",
                Math.round(size.width() * pixelsPerPoint),
                Math.round(size.height() * pixelsPerPoint));
        contentSize = new Size(pixelsWide() / pixelsPerPoint, pixelsHigh() / pixelsPerPoint);
        bounds = new Rect(0, 0, contentSize.width(), contentSize.height());
        thread = null;
    }

    /** Returns the width in pixels. */
    public int getPixelsWide() {
        return pixelsWide();
    }

    /** Returns the height in pixels. */
    public int getPixelsHigh() {
        return pixelsHigh();
    }

    /** Returns the size in points: pixels divided by the content scale factor at the time of loading. */
    public Size getContentSize() {
        return contentSize;
    }

    /** Returns the rectangle of the whole texture, in points. */
    public Rect getBounds() {
        return bounds;
    }

    /** Keeps pixels square when the texture is scaled, as pixel art wants. */
    public void setAliasTexParameters() {
        sample(false, hasMipmaps(), isRepeating());
    }

    /** Blends neighbouring pixels when the texture is scaled. The default. */
    public void setAntiAliasTexParameters() {
        sample(true, hasMipmaps(), isRepeating());
    }

    /** Keeps the texture smooth when it is drawn much smaller. It then takes a draw call of its own. */
    public void generateMipmap() {
        sample(sampling().smooth(), true, isRepeating());
    }

    /** Returns whether the texture has mipmaps. */
    public boolean hasMipmaps() {
        return sampling().mipmapped();
    }

    /** Sets whether a rectangle past the edge shows the picture again. It then takes a draw call of its own. */
    public void setRepeating(boolean repeating) {
        sample(sampling().smooth(), hasMipmaps(), repeating);
    }

    /** Returns whether the picture repeats past its edge. */
    public boolean isRepeating() {
        return sampling().repeating();
    }

    private void sample(boolean smooth, boolean mipmapped, boolean repeating) {
        if (thread != null) {
            thread.check();
        }
        setSampling(new Sampling(smooth, mipmapped, repeating));
    }
}
