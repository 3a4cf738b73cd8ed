package dev.copra.render.internal;

import dev.copra.annotations.Hidden;
import dev.copra.platform.Image;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A picture that quads can be painted with. It can always give its pixels again, so its GPU memory may be freed, or
 * lost with the context, at any time.
 */
@Hidden
public class Texture {
    final String name;
    final int width;
    final int height;
    Sampling sampling = Sampling.DEFAULT;
    boolean kept;

    @Nullable
    Placement placement;

    /** Whether the picture is on the GPU alone, having been painted there. */
    boolean painted;

    boolean paintingLost;

    /** Null for a texture to paint into, whose pixels are kept premultiplied. */
    private final @Nullable Supplier<Image> source;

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

    /** Creates a clear texture to paint into. */
    protected Texture(String name, int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Image.MAX_SIDE) {
            throw new IllegalArgumentException("The sides of " + name + " must be from 1 to " + Image.MAX_SIDE
                    + " pixels, not " + width + "x" + height + ".");
        }
        this.name = name;
        this.width = width;
        this.height = height;
        source = null;
    }

    static Texture blank(String name, int width, int height) {
        return new Texture(name, width, height);
    }

    /** Returns, once, whether what was painted into a texture has been lost with a context. */
    public static boolean takePaintingLost(Texture texture) {
        boolean lost = texture.paintingLost;
        texture.paintingLost = false;
        return lost;
    }

    /** Says whether a cache keeps a texture on the GPU even while nothing is painted with it. */
    public static void keep(Texture texture, boolean kept) {
        texture.kept = kept;
        if (texture.placement != null) {
            texture.placement.store.freeIfIdle(texture.placement);
        }
    }

    /** Gives a texture from a file other pixels of the same size. */
    public static void replacePixels(Texture texture, Image image) {
        texture.decoded = image;
        if (texture.placement != null) {
            texture.placement.store.move(texture.placement, false);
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
                placement.store.resample(placement);
            }
        }
    }

    final boolean isPaintable() {
        return source == null;
    }

    /** Returns the pixels to upload, or null for a texture that is clear. */
    final @Nullable Image takePixels() {
        if (source == null) {
            return decoded;
        }
        Image image = decoded != null ? decoded : source.get();
        decoded = null;
        return image;
    }

    /** Takes what was read back from a painted texture, or null when it is painted again. */
    final void setPainting(@Nullable Image image) {
        decoded = image;
        painted = image == null;
    }

    @Override
    public String toString() {
        return name + " (" + width + "x" + height + ")";
    }
}
