package dev.copra.tilemap.internal;

import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Preloader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a map and loads its images, in the background. The map itself is not kept: each node reads its own. */
public record MapPreloader(FileUtils files, Preloader images) implements Preloader {
    @Override
    public Runnable prepare(String name, String path, Batch batch) {
        MapData map = MapReader.read(files, path);
        Set<String> paths = new LinkedHashSet<>();
        for (MapData.TilesetRef used : map.tilesets()) {
            add(used.tileset().sheet(), paths);
            used.tileset().tiles().values().forEach(tile -> add(tile.picture(), paths));
        }
        addImageLayers(map.layers(), paths);
        List<Runnable> keeps = new ArrayList<>();
        for (String image : paths) {
            keeps.add(images.prepare(image, image, batch));
        }
        return () -> keeps.forEach(Runnable::run);
    }

    private static void addImageLayers(List<MapData.LayerData> layers, Set<String> paths) {
        for (MapData.LayerData layer : layers) {
            if (layer.body() instanceof MapData.GroupBody group) {
                addImageLayers(group.layers(), paths);
            } else if (layer.body() instanceof MapData.ImageBody image && !image.repeatX() && !image.repeatY()) {
                add(image.picture(), paths);
            }
        }
    }

    /** A picture with a transparent colour becomes a texture of the map's own, so the cache would keep it in vain. */
    private static void add(MapData.@Nullable Picture picture, Set<String> paths) {
        if (picture != null && picture.transparent() == null) {
            paths.add(picture.path());
        }
    }
}
