package dev.copra.tilemap.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Value;
import dev.copra.tilemap.internal.MapData.Picture;
import org.jspecify.annotations.Nullable;

/** Finds the files that a map's files mention. */
record Sources(FileUtils files) {
    /** Returns the full path of a file that must be there. */
    String locate(Value mention) {
        String name = Names.resolve(mention.file(), mention.asString());
        try {
            return files.requireFullPath(name);
        } catch (AssetException e) {
            throw mention.error(String.valueOf(e.getMessage()), e);
        }
    }

    Entry open(String path, String kind) {
        return Entry.parse(path, files.getDataFromFile(path), kind);
    }

    /** Returns the picture of a tileset, a tile or an image layer, or null if it has none. */
    @Nullable
    Picture picture(Entry entry) {
        Value image = entry.image();
        return image.asString("").isEmpty() ? null : new Picture(locate(image), Fields.color(entry.transparentColor()));
    }
}
