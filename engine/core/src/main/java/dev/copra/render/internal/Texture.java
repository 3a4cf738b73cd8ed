package dev.copra.render.internal;

import dev.copra.platform.Image;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A picture that quads can be painted with. It can always give its pixels again, so its GPU memory may be freed, or
 * lost with the context, at any time.
 */
public class Texture {
    final String name;
    final int width;
    final int height;
    Sampling sampling = Sampling.DEFAULT;
    boolean kept;

    @Nullable
    Placement placement;

    private final Supplier<Image> source;
    private @Nullable Image decoded;

    /** Creates a texture that holds on to its pixels. */
    public Texture(String name, Image image) {
        this(name, image, () -> image);
    }

    /** Creates a texture that drops its pixels once they are uploaded, and asks the source if it needs them again. */
    protected Texture(String name, Image image, Supplier<Image> source) {
        this.name = name;
        this.width = image.getWidth();
        this.height = image.getHeight();
        this.decoded = image;
        this.source = source;
    }

    /** Says whether a cache keeps a texture on the GPU even while nothing is painted with it. */
    public static void keep(Texture texture, boolean kept) {
        texture.kept = kept;
        if (texture.placement != null) {
            texture.placement.store.freeIfIdle(texture.placement);
        }
    }

    /** Returns whether a running node is painted with a texture. */
    public static boolean isInUse(Texture texture) {
        return texture.placement != null && texture.placement.store.isInUse(texture);
    }

    protected final int pixelsWide() {
        return width;
    }

    protected final int pixelsHigh() {
        return height;
    }

    protected final Sampling sampling() {
        return sampling;
    }

    protected final void setSampling(Sampling sampling) {
        if (!this.sampling.equals(sampling)) {
            this.sampling = sampling;
            if (placement != null) {
                placement.store.move(placement, false);
            }
        }
    }

    final Image takePixels() {
        Image image = decoded != null ? decoded : source.get();
        decoded = null;
        return image;
    }

    @Override
    public String toString() {
        return name + " (" + width + "x" + height + ")";
    }
}
