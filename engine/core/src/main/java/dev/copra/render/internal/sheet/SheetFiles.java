package dev.copra.render.internal.sheet;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Json;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Plist;
import dev.copra.asset.internal.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a sheet's files, and finds those that they mention. Every failure is an {@link AssetException}. */
public final class SheetFiles {
    private final FileUtils files;

    public SheetFiles(FileUtils files) {
        this.files = files;
    }

    /** Parses a file that ends in ".json" as JSON, and any other as a plist. */
    public Value parse(String path) {
        byte[] bytes = files.getDataFromFile(path);
        return isJson(path) ? Json.parse(path, bytes) : Plist.parse(path, bytes);
    }

    /** Tells a sheet from the game's other data, which may well have a key "frames" too. */
    public static boolean isSheet(Value top) {
        if (!top.isDictionary()) {
            return false;
        }
        if (!isJson(top.file())) {
            return top.get("frames").isDictionary();
        }
        Value page = top.has("textures") ? first(top.get("textures")) : top;
        if (!page.isDictionary() || !page.has("frames")) {
            return false;
        }
        Value frame = first(page.get("frames"));
        return frame.isDictionary()
                && frame.get("frame").isDictionary()
                && frame.get("frame").has("w");
    }

    /** Maps a parsed file, together with any others of its pack. */
    public Sheet read(String name, Value top) {
        if (!top.isDictionary() || !(top.has("frames") || top.has("textures"))) {
            throw top.error(
                    AnimationFile.isOne(top)
                            ? "it has animations but no frames; load it with AnimationCache.addAnimationsWithFile"
                            : "it is not a sprite sheet, as it has no \"frames\"");
        }
        if (!isJson(top.file())) {
            return PlistSheet.read(top);
        }
        List<Value> related = top.get("meta").get("related_multi_packs").asListOrEmpty();
        if (related.size() >= Sheet.MAX_PAGES) {
            throw top.error("the sheet has more images than the limit of " + Sheet.MAX_PAGES);
        }
        List<Value> tops = new ArrayList<>(List.of(top));
        Set<String> paths = new LinkedHashSet<>(List.of(top.file()));
        for (Value mention : related) {
            String path = findSheet(name, mention);
            if (paths.add(path)) {
                tops.add(parse(path));
            }
        }
        return JsonSheet.read(tops);
    }

    /**
     * Returns the full path of a page's image.
     *
     * @param name the name by which the game asked for the sheet
     */
    public String findImage(String name, Sheet.Page page) {
        List<String> mentions = page.images().isEmpty()
                ? List.of(Names.withoutExtension(Names.lastPart(page.file())) + ".png")
                : page.images();
        return find("image", name, page.file(), mentions, Place.of(page.file()));
    }

    /** Returns the full path of a sheet that a file mentions, given the name by which the game asked for that file. */
    public String findSheet(String name, Value mention) {
        return find("sprite sheet", name, mention.file(), List.of(mention.asString()), mention);
    }

    private String find(String kind, String name, String file, List<String> mentions, Place place) {
        Set<String> candidates = new LinkedHashSet<>();
        for (String mention : mentions) {
            // Aseprite writes the path on the artist's own machine, which means nothing anywhere else.
            String relative = Names.isAbsolute(mention) ? Names.lastPart(mention) : mention;
            candidates.add(Names.resolve(file, relative));
            // A patch on another search path may replace the sheet alone.
            candidates.add(Names.resolve(name, relative));
        }
        for (String candidate : candidates) {
            if (files.isFileExist(candidate)) {
                return files.requireFullPath(candidate);
            }
        }
        throw place.error("its " + kind + " " + Place.quote(mentions.get(0)) + " is missing. It was sought at "
                + candidates.iterator().next() + " and on the search paths");
    }

    /** Returns the file's name without folders or extension. */
    static String title(Value top) {
        return Names.withoutExtension(Names.lastPart(top.file()));
    }

    /** Many sheets have a "walk", so an animation also has a name that begins with its file's. */
    static List<String> clipNames(Value top, String name) {
        return List.of(title(top) + "/" + name, name);
    }

    public static boolean isJson(String path) {
        return Names.extension(path).equals("json");
    }

    private static Value first(Value value) {
        if (value.isList() && !value.asList().isEmpty()) {
            return value.asList().get(0);
        }
        return value.isDictionary() && !value.keys().isEmpty()
                ? value.get(value.keys().get(0))
                : value;
    }
}
