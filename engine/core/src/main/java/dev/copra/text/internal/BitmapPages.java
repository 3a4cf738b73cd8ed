package dev.copra.text.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.internal.Rgba;
import dev.copra.text.internal.BitmapFontData.Cell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The images of a bitmap font, from which its glyphs are cut. */
final class BitmapPages {
    static final long MOST_PIXELS = 8192 * 8192;

    /** A page that is opaque and grey holds coverage, as BMFont's 8-bit pages do. */
    private record Page(Image image, boolean coverage) {}

    private final Map<Integer, Page> pages = new HashMap<>();

    /** Loads the one image of a char map. */
    BitmapPages(String path, FileUtils files, ImageCodec codec) {
        try {
            pages.put(0, new Page(codec.decode(files.getDataFromFile(path)), false));
        } catch (IOException e) {
            throw Place.of(path).error(String.valueOf(e.getMessage()), e);
        }
    }

    /** Loads the pages that a BMFont file names, and checks that they hold its characters. */
    BitmapPages(BitmapFontData data, String path, FileUtils files, ImageCodec codec) {
        data.pages().forEach((number, name) -> {
            Place place = Place.of(path, "page " + number);
            try {
                Image image = codec.decode(files.getDataFromFile(Names.resolve(path, name)));
                pages.put(number, new Page(image, isOpaqueGrey(image)));
            } catch (IOException | AssetException e) {
                throw place.error("its image " + Place.quote(name) + " does not load: " + e.getMessage(), e);
            }
            if (bytes() > 4 * MOST_PIXELS) {
                throw place.error("the pages together have more pixels than the limit of " + MOST_PIXELS);
            }
        });
        data.cells().forEach((id, cell) -> check(cell, Place.of(path, "character " + id)));
    }

    long bytes() {
        return pages.values().stream()
                .mapToLong(page -> 4L * page.image().getWidth() * page.image().getHeight())
                .sum();
    }

    /** Describes the image as equal cells, row by row, that stand for one character after another. */
    BitmapFontData asGrid(String path, int cellWidth, int cellHeight, int first) {
        Image image = page(0).image();
        int largest = BMFontReader.LARGEST_GLYPH;
        if (Math.min(cellWidth, cellHeight) < 1
                || cellWidth > Math.min(image.getWidth(), largest)
                || cellHeight > Math.min(image.getHeight(), largest)) {
            throw Place.of(path)
                    .error("its " + image.getWidth() + "x" + image.getHeight() + " pixels cannot be cut into cells of "
                            + cellWidth + "x" + cellHeight + "; a cell must fit the image, with sides from 1 to "
                            + largest);
        }
        int columns = image.getWidth() / cellWidth;
        int count = Math.min(columns * (image.getHeight() / cellHeight), BMFontReader.MOST_CHARACTERS);
        Map<Integer, Cell> cells = new HashMap<>();
        for (int i = 0; i < count; i++) {
            int x = i % columns * cellWidth;
            int y = i / columns * cellHeight;
            cells.put(first + i, new Cell(x, y, cellWidth, cellHeight, 0, 0, cellWidth, 0, 0));
        }
        return new BitmapFontData(cellHeight, cellHeight, cellHeight, Map.of(), cells, Map.of(), false, 0, cellWidth);
    }

    Image cut(Cell cell, BitmapFontData data) {
        Page page = page(cell.page());
        ByteBuffer pixels = ByteBuffer.allocate(cell.width() * cell.height() * 4);
        int at = 0;
        for (int y = cell.y(); y < cell.y() + cell.height(); y++) {
            for (int x = cell.x(); x < cell.x() + cell.width(); x++, at += 4) {
                pixels.putInt(at, ink(page.image().getPixel(x, y), page, cell, data));
            }
        }
        return new Image(cell.width(), cell.height(), pixels);
    }

    private static int ink(int rgba, Page page, Cell cell, BitmapFontData data) {
        int red = rgba >>> 24;
        int green = (rgba >> 16) & 0xff;
        int blue = (rgba >> 8) & 0xff;
        if (data.distanceRange() > 0) {
            int median = Math.max(Math.min(red, green), Math.min(Math.max(red, green), blue));
            // A field of one channel may lie in the alpha of a white page.
            int distance = median == 0xff ? rgba & Rgba.ALPHA : median;
            return Rgba.COLOR
                    | Math.max(0, Math.min(0xff, Math.round((distance - 127.5f) * data.distanceRange() + 127.5f)));
        }
        return switch (data.packed() ? cell.channel() : 0) {
            case 1 -> Rgba.COLOR | blue;
            case 2 -> Rgba.COLOR | green;
            case 4 -> Rgba.COLOR | red;
            case 8 -> Rgba.COLOR | rgba;
            default -> page.coverage() ? Rgba.COLOR | red : rgba;
        };
    }

    private void check(Cell cell, Place place) {
        if (cell.isEmpty()) {
            return;
        }
        if (!pages.containsKey(cell.page())) {
            throw place.error("it is on page " + cell.page() + ", which the file does not list");
        }
        Image image = page(cell.page()).image();
        if (cell.x() > image.getWidth() - cell.width() || cell.y() > image.getHeight() - cell.height()) {
            throw place.error("it lies outside page " + cell.page() + ", which has " + image.getWidth() + "x"
                    + image.getHeight() + " pixels; export the font and its images together");
        }
    }

    private Page page(int number) {
        return requireNonNull(pages.get(number));
    }

    private static boolean isOpaqueGrey(Image image) {
        for (ByteBuffer pixels = image.getData(); pixels.hasRemaining(); ) {
            int rgba = pixels.getInt();
            if (rgba != (rgba >>> 24) * 0x01010100 + Rgba.ALPHA) {
                return false;
            }
        }
        return true;
    }
}
