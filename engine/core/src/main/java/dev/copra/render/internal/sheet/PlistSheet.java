package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** Maps cocos2d's plist formats 0 to 3. */
final class PlistSheet {
    private PlistSheet() {}

    static Sheet read(Value top) {
        Value metadata = top.get("metadata");
        int format = metadata.has("format") ? metadata.get("format").asIntBetween(0, 3) : 0;
        Value entries = top.get("frames");
        List<String> names = entries.keys();
        Sheet.checkFrameCount(names.size(), entries);
        List<Sheet.Frame> frames = new ArrayList<>();
        for (String name : names) {
            Value entry = entries.get(name);
            Sheet.Frame frame = switch (format) {
                case 0 -> fromNumbers(name, entry);
                case 3 -> fromZwoptex(name, entry);
                default -> fromBraces(name, entry);
            };
            frames.add(Polygons.read(frame, entry));
        }
        List<String> images = new ArrayList<>();
        // The real name keeps a suffix such as "-hd".
        for (String key : List.of("realTextureFileName", "textureFileName")) {
            String image = metadata.get(key).asString("");
            if (!image.isEmpty() && !images.contains(image)) {
                images.add(image);
            }
        }
        return new Sheet(
                List.of(top.file()),
                List.of(new Sheet.Page(top.file(), images, Polygons.whereNeeded(frames))),
                List.of());
    }

    private static Sheet.Frame fromNumbers(String name, Value entry) {
        Rect rect = new Rect(
                entry.get("x").asFloat(),
                entry.get("y").asFloat(),
                entry.get("width").asFloat(),
                entry.get("height").asFloat());
        Vec2 offset =
                new Vec2(entry.get("offsetX").asFloat(0), entry.get("offsetY").asFloat(0));
        // The first packers left the original size out, or wrote it with a minus.
        float width = Math.abs(entry.get("originalWidth").asFloat(0));
        float height = Math.abs(entry.get("originalHeight").asFloat(0));
        Size original = width == 0 || height == 0 ? rect.size() : new Size(width, height);
        return new Sheet.Frame(List.of(name), rect, false, offset, original, null, entry);
    }

    private static Sheet.Frame fromBraces(String name, Value entry) {
        Rect rect = Braces.rect(entry.get("frame"));
        return new Sheet.Frame(
                List.of(name),
                rect,
                entry.get("rotated").asBoolean(false),
                entry.has("offset") ? Braces.point(entry.get("offset")) : Vec2.ZERO,
                entry.has("sourceSize") ? Braces.size(entry.get("sourceSize")) : rect.size(),
                entry.has("anchor") ? Braces.point(entry.get("anchor")) : null,
                entry);
    }

    private static Sheet.Frame fromZwoptex(String name, Value entry) {
        List<String> names = new ArrayList<>(List.of(name));
        for (Value alias : entry.get("aliases").asListOrEmpty()) {
            names.add(alias.asString());
        }
        // Packers disagree on whether textureRect's size is turned with the picture; spriteSize never is.
        Rect stored = Braces.rect(entry.get("textureRect"));
        Size size = Braces.size(entry.get("spriteSize"));
        return new Sheet.Frame(
                names,
                new Rect(stored.x(), stored.y(), size.width(), size.height()),
                entry.get("textureRotated").asBoolean(false),
                entry.has("spriteOffset") ? Braces.point(entry.get("spriteOffset")) : Vec2.ZERO,
                entry.has("spriteSourceSize") ? Braces.size(entry.get("spriteSourceSize")) : size,
                entry.has("anchor") ? Braces.point(entry.get("anchor")) : null,
                entry);
    }
}
