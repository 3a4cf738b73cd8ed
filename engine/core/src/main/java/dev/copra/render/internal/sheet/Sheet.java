package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Place;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Polygon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a sprite sheet file says, in pixels.
 *
 * @param files the full paths of the files that it was read from: more than one for a multi-pack
 */
public record Sheet(List<String> files, List<Page> pages, List<Clip> clips) {
    /** The most frames in a sheet. */
    public static final int MAX_FRAMES = 100_000;

    /** The most images in a sheet. */
    public static final int MAX_PAGES = 256;

    /**
     * One image, and the frames in it.
     *
     * @param file the full path of the file that names the image
     * @param images the names that it gives the image, best first; perhaps none
     */
    public record Page(String file, List<String> images, List<Frame> frames) {}

    /**
     * A picture in a page.
     *
     * @param names its name, then its aliases
     * @param rect its top left, and its upright size
     * @param offset its centre minus that of the untrimmed picture, y up
     * @param anchor as a fraction of the untrimmed size, y up
     * @param polygon the part of the rectangle to draw, or null for all of it
     */
    public record Frame(
            List<String> names,
            Rect rect,
            boolean rotated,
            Vec2 offset,
            Size originalSize,
            @Nullable Vec2 anchor,
            Place place,
            @Nullable Polygon polygon) {
        public Frame {
            if (Math.min(rect.width(), rect.height()) < 0
                    || Math.min(originalSize.width(), originalSize.height()) < 0) {
                throw place.error("the frame has a negative size");
            }
        }

        Frame(
                List<String> names,
                Rect rect,
                boolean rotated,
                Vec2 offset,
                Size originalSize,
                @Nullable Vec2 anchor,
                Place place) {
            this(names, rect, rotated, offset, originalSize, anchor, place, null);
        }

        Frame withPolygon(@Nullable Polygon polygon) {
            return new Frame(names, rect, rotated, offset, originalSize, anchor, place, polygon);
        }

        /** Returns the pixels that it takes up in the image. */
        Rect stored() {
            return rotated
                    ? new Rect(rect.x(), rect.y(), /* width= */ rect.height(), /* height= */ rect.width())
                    : rect;
        }

        /** Refuses a frame that its image cannot hold, which would be drawn wrong without a word. */
        public void checkWithin(String image, int width, int height) {
            float right = stored().getMaxX();
            float bottom = stored().getMaxY();
            if (rect.x() < 0 || rect.y() < 0 || right > width || bottom > height) {
                throw place.error("the frame reaches from " + (int) rect.x() + "," + (int) rect.y() + " to "
                        + (int) right + "," + (int) bottom + ", but " + image + " is " + width + "x" + height
                        + " pixels. Export the sheet and its image together");
            }
        }
    }

    /** Counts frames, and refuses too many. */
    static void checkFrameCount(long count, Place place) {
        if (count > MAX_FRAMES) {
            throw place.error("it has more frames than the limit of " + MAX_FRAMES);
        }
    }
}
