package dev.copra.render.internal.sheet;

import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Maps the JSON of TexturePacker and Aseprite, with the frames in a hash or an array, in one image or several. */
final class JsonSheet {
    private static final Vec2 CENTRE = new Vec2(0.5f, 0.5f);

    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9}+)(\\D*+)$");

    /** TexturePacker's animations have no timing. */
    private static final float UNTIMED_DELAY = 0.1f;

    private final List<Sheet.Page> pages = new ArrayList<>();
    private final List<Clip> clips = new ArrayList<>();
    private int frameCount;

    private record Entry(String name, Value value) {}

    private JsonSheet() {}

    /** Reads the files of one pack as one sheet. */
    static Sheet read(List<Value> tops) {
        JsonSheet sheet = new JsonSheet();
        List<String> files = new ArrayList<>();
        for (Value top : tops) {
            files.add(top.file());
            if (top.has("textures")) {
                for (Value texture : top.get("textures").asList()) {
                    sheet.addPage(texture.get("image"), entries(texture.get("frames")));
                }
            } else {
                sheet.addOnlyPage(top);
            }
        }
        sheet.addAnimations(tops);
        return new Sheet(files, sheet.pages, sheet.clips);
    }

    private void addOnlyPage(Value top) {
        List<Entry> entries = entries(top.get("frames"));
        List<Sheet.Frame> frames = addPage(top.get("meta").get("image"), entries);
        if (!entries.isEmpty() && entries.get(0).value().has("duration")) {
            List<Value> durations = new ArrayList<>();
            entries.forEach(entry -> durations.add(entry.value().get("duration")));
            clips.addAll(new AsepriteTags(frames, durations).clips(top));
        }
    }

    private static List<Entry> entries(Value frames) {
        List<Entry> entries = new ArrayList<>();
        if (frames.isList()) {
            frames.asList()
                    .forEach(item -> entries.add(new Entry(item.get("filename").asString(), item)));
        } else {
            inSequence(frames.keys()).forEach(name -> entries.add(new Entry(name, frames.get(name))));
        }
        return entries;
    }

    /** Tags count frames, and a tool that sorts keys puts "run 10" before "run 2". Numbered names give the order back. */
    private static List<String> inSequence(List<String> names) {
        Set<String> stems = new HashSet<>();
        Map<Integer, String> byNumber = new TreeMap<>();
        for (String name : names) {
            Matcher numbered = NUMBERED.matcher(name);
            if (numbered.find()) {
                stems.add(numbered.replaceFirst("#$2"));
                byNumber.put(Integer.valueOf(numbered.group(1)), name);
            }
        }
        return stems.size() == 1 && byNumber.size() == names.size() ? new ArrayList<>(byNumber.values()) : names;
    }

    private List<Sheet.Frame> addPage(Value image, List<Entry> entries) {
        frameCount += entries.size();
        Sheet.checkFrameCount(frameCount, Place.of(image.file()));
        if (pages.size() == Sheet.MAX_PAGES) {
            throw image.error("the sheet has more images than the limit of " + Sheet.MAX_PAGES);
        }
        // TexturePacker writes a central pivot for everything, which must not undo the anchor that a game sets.
        boolean anchored = false;
        for (Entry entry : entries) {
            Vec2 anchor = anchor(entry.value());
            anchored |= anchor != null && !anchor.equals(CENTRE);
        }
        List<Sheet.Frame> read = new ArrayList<>();
        for (Entry entry : entries) {
            read.add(Polygons.read(frame(entry.name(), entry.value(), anchored), entry.value()));
        }
        List<Sheet.Frame> frames = Polygons.whereNeeded(read);
        String name = image.asString("");
        pages.add(new Sheet.Page(image.file(), name.isEmpty() ? List.of() : List.of(name), frames));
        return frames;
    }

    private static Sheet.Frame frame(String name, Value entry, boolean anchored) {
        Value stored = entry.get("frame");
        Size size = size(stored);
        Size original = entry.has("sourceSize") ? size(entry.get("sourceSize")) : size;
        Value trim = entry.get("spriteSourceSize");
        Vec2 offset = new Vec2(
                trim.get("x").asFloat(0) + (size.width() - original.width()) / 2,
                (original.height() - size.height()) / 2 - trim.get("y").asFloat(0));
        return new Sheet.Frame(
                List.of(name),
                new Rect(stored.get("x").asFloat(), stored.get("y").asFloat(), size.width(), size.height()),
                entry.get("rotated").asBoolean(false),
                offset,
                original,
                anchored ? anchor(entry) : null,
                entry);
    }

    private static Size size(Value value) {
        return new Size(value.get("w").asFloat(), value.get("h").asFloat());
    }

    private static @Nullable Vec2 anchor(Value entry) {
        Value pivot = entry.get(entry.has("pivot") ? "pivot" : "anchor");
        return pivot.exists()
                ? new Vec2(pivot.get("x").asFloat(), 1 - pivot.get("y").asFloat())
                : null;
    }

    private void addAnimations(List<Value> tops) {
        Map<String, Sheet.Frame> framesByName = new HashMap<>();
        for (Sheet.Page page : pages) {
            page.frames().forEach(frame -> framesByName.put(frame.names().get(0), frame));
        }
        for (Value top : tops) {
            Value animations = top.get("animations");
            for (String name : animations.exists() ? animations.keys() : List.<String>of()) {
                List<Clip.Step> steps = new ArrayList<>();
                for (Value step : animations.get(name).asList()) {
                    Sheet.Frame frame = framesByName.get(step.asString());
                    if (frame == null) {
                        throw step.expected("the name of a frame in this sheet");
                    }
                    steps.add(new Clip.Step(step.asString(), frame, 1, Map.of(), step));
                }
                clips.add(new Clip(SheetFiles.clipNames(top, name), steps, UNTIMED_DELAY, 1, false));
            }
        }
    }
}
