package dev.copra.tests.tilemap;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Director;
import dev.copra.asset.FileUtils;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.testing.CopraTest;
import dev.copra.tests.SharedFiles;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXObject;
import dev.copra.tilemap.TMXTiledMap;
import dev.copra.tilemap.TMXTiledMapFactory;
import dev.copra.tilemap.internal.MapData;
import dev.copra.tilemap.internal.MapData.Layout;
import dev.copra.tilemap.internal.MapData.ObjectBody;
import dev.copra.tilemap.internal.MapData.ObjectData;
import dev.copra.tilemap.internal.MapData.Tileset;
import dev.copra.tilemap.internal.MapReader;
import dev.copra.tilemap.internal.TilesetReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files that Tiled wrote, against facts that were worked out without an engine. */
@CopraTest
class TiledFilesTest {
    private final FileUtils files = Director.getInstance().getService(FileUtils.class);
    private final Map<Path, TMXTiledMap> maps = new HashMap<>();

    @Test
    void everyFactHolds() throws IOException {
        Path formats = SharedFiles.folder("formats");
        List<String> lines = new ArrayList<>(Files.readAllLines(formats.resolve("FACTS.tsv")));
        lines.removeIf(line -> !line.startsWith("tiled/"));

        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            String[] row = line.split("\t", -1);
            Path file = formats.resolve(row[0]);
            String found = row[0].endsWith(".tx")
                    ? ofTemplate(file, row[1])
                    : row[0].matches(".*(tsx|tileset.json)") ? ofTileset(file, row[1]) : ofMap(file, row[1]);
            assertThat(found).as(line).isEqualTo(row[2]);
        }
    }

    private String ofMap(Path file, String fact) {
        TMXTiledMap map = maps.computeIfAbsent(file, unused -> new TMXTiledMap(file.toString()));
        MapData data = MapReader.read(files, file.toString());
        String[] words = fact.split("[ ,]", -1);
        if (fact.equals("map")) {
            return describe(data.layout());
        }
        if (fact.startsWith("non-empty")) {
            return map.getLayers().stream()
                    .map(layer -> layer.getLayerName() + "="
                            + layer.getOccupiedCells().size())
                    .collect(Collectors.joining("; "));
        }
        if (fact.contains(" layer ")) {
            TMXLayer layer = map.requireLayer(fact.substring(fact.indexOf(" layer ") + 7));
            if (fact.startsWith("sum")) {
                return ""
                        + layer.getOccupiedCells().stream()
                                .mapToInt(layer::getTileGIDAt)
                                .sum();
            }
            Vec2 cell = new Vec2(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            String flags = IntStream.range(0, 4)
                    .filter(bit -> layer.getTileFlagsAt(cell) << bit < 0)
                    .mapToObj(bit -> "HVDR".substring(bit, bit + 1))
                    .collect(Collectors.joining());
            return "gid=" + layer.getTileGIDAt(cell) + (flags.isEmpty() ? "" : " flags=" + flags);
        }
        if (fact.startsWith("animation")) {
            return requireNonNull(data.tilesets().get(0).tileset().tiles().get(Integer.valueOf(words[3])))
                    .animation()
                    .stream()
                    .map(frame -> frame.tileId() + ":" + frame.millis())
                    .collect(Collectors.joining(" "));
        }
        if (fact.equals("object count")) {
            return ""
                    + map.getObjectGroups().stream()
                            .mapToInt(group -> group.getObjects().size())
                            .sum();
        }
        Rect box = data.layers().stream()
                .flatMap(layer ->
                        layer.body() instanceof ObjectBody body ? body.objects().stream() : Stream.<ObjectData>empty())
                .filter(object -> words[2].equals(words[1].equals("id") ? "" + object.id() : object.name()))
                .findFirst()
                .orElseThrow()
                .box();
        return ("x=" + box.x() + " y=" + box.y() + " width=" + box.width() + " height=" + box.height())
                .replace(".0", "");
    }

    private String ofTileset(Path file, String fact) {
        Tileset set = TilesetReader.read(files, file.toString());
        return switch (fact) {
            case "tile size" -> set.tileWidth() + "x" + set.tileHeight();
            case "tilecount,columns" -> set.tileCount() + "," + set.columns();
            case "margin,spacing" -> set.margin() + "," + set.spacing();
            case "tile offset" -> (set.offset().x() + "," + set.offset().y()).replace(".0", "");
            case "image" ->
                requireNonNull(file.getParent())
                        .relativize(Path.of(requireNonNull(set.sheet()).path()))
                        .toString()
                        .replace('\\', '/');
            default -> {
                String[] words = fact.split(" ", 4);
                yield ""
                        + requireNonNull(set.tiles().get(Integer.valueOf(words[1])))
                                .properties()
                                .get(words[3]);
            }
        };
    }

    private static String ofTemplate(Path file, String fact) {
        TMXTiledMap map = TMXTiledMapFactory.createWithXML("""
                <map width="1" height="1" tilewidth="8" tileheight="8">
                  <objectgroup><object id="1" template="%s"/></objectgroup>
                </map>""".formatted(file.getFileName()), "" + file.getParent());
        TMXObject object = requireNonNull(map.getObjectById(1));
        return fact.endsWith("count")
                ? "" + object.getProperties().size()
                : ("" + object.toMap().get(fact.substring("object ".length()))).replace(".0", "");
    }

    private static String describe(Layout layout) {
        String stagger = " staggeraxis=" + (layout.staggerX() ? "x" : "y") + " staggerindex="
                + (layout.staggerEven() ? "even" : "odd");
        String size = " size=" + layout.width() + "x" + layout.height() + " tile=" + layout.tileWidth() + "x"
                + layout.tileHeight() + (layout.infinite() ? " infinite" : "");
        return switch (layout.orientation()) {
            case ORTHO -> "orthogonal" + size;
            case ISO -> "isometric" + size;
            case STAGGERED -> "staggered" + size + stagger;
            case HEX -> "hexagonal" + size + stagger + " hexsidelength=" + layout.hexSide();
        };
    }
}
