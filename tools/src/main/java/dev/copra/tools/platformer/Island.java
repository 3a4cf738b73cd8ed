package dev.copra.tools.platformer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The level, as a Tiled map. */
@SuppressWarnings("InlineFormatString") // The file's templates read best side by side.
final class Island {
    /** Earth #, planks =, palms P, bushes *, flowers f, tufts v; the start S, coins o, a crab's beat ccc, the goal G. */
    private static final List<String> PLAN = """
            ................................................................................
            ................................................................................
            ................................................................................
            ...................................................ooo..........................
            ...............................ooo................fccccv........................
            ..........................ooo..===...........oo...######..o.....................
            ..........ooo.......oo....===................==...######.......oo..........G....
            ..........===.......vf.P.............o...P*.......######.==...........f*.v###*Pf
            .P.S.f*v.......*...######...vccccP*.....#####.....######.....*ccccv..###########
            ########vf.v.P###..######..########.===.#####.....######....#######..###########
            #################..######..########.....#####.....######....#######..###########
            #################..######..########.....#####.....######....#######..###########
            """.lines().toList();

    private static final int WIDTH = PLAN.get(0).length();
    private static final int HEIGHT = PLAN.size();
    private static final String TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" \
            tilewidth="16" tileheight="16" infinite="0" nextlayerid="%d" nextobjectid="%d">
             <tileset firstgid="1" source="tiles.tsx"/>
            %s</map>
            """;
    private static final String TILE_LAYER = """
             <layer id="%d" name="%s" width="%d" height="%d">
              <data encoding="csv">
            %s
            </data>
             </layer>
            """;
    private static final String OBJECT_LAYER = """
             <objectgroup id="%d" name="%s">
            %s </objectgroup>
            """;
    private static final String OBJECT = """
              <object id="%d" name="%s" x="%d" y="%d" width="%d" height="16"/>
            """;

    private final List<String> layers = new ArrayList<>();
    private int objects;

    void write(Path folder) throws IOException {
        int[][] plants = new int[HEIGHT][WIDTH];
        int[][] ground = new int[HEIGHT][WIDTH];
        int[][] sea = new int[HEIGHT][WIDTH];
        Arrays.fill(sea[HEIGHT - 1], 1 + Tileset.WAVES);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                switch (PLAN.get(y).charAt(x)) {
                    case '#' -> ground[y][x] = 1 + openSides(x, y);
                    case '=' -> ground[y][x] = 1 + Tileset.PLANK;
                    case 'v' -> plants[y][x] = 1 + Tileset.TUFT;
                    case 'f' -> plants[y][x] = 1 + Tileset.FLOWERS;
                    case '*' -> plants[y][x] = 1 + Tileset.BUSH;
                    case 'P' -> plantPalm(plants, x, y);
                    default -> {}
                }
            }
        }
        addTiles("plants", plants);
        addTiles("ground", ground);
        addObjects("start", "start", "S");
        addObjects("coins", "coin", "o");
        addObjects("enemies", "crab", "c+");
        addObjects("goal", "goal", "G");
        addTiles("sea", sea);
        Files.writeString(
                folder.resolve("island.tmx"),
                String.format(
                        Locale.ROOT, TMX, WIDTH, HEIGHT, layers.size() + 1, objects + 1, String.join("", layers)));
    }

    private static int openSides(int x, int y) {
        return (isAir(x, y - 1) ? Tileset.OPEN_TOP : 0)
                + (isAir(x - 1, y) ? Tileset.OPEN_LEFT : 0)
                + (isAir(x + 1, y) ? Tileset.OPEN_RIGHT : 0);
    }

    private static boolean isAir(int x, int y) {
        return x >= 0 && x < WIDTH && PLAN.get(y).charAt(x) != '#';
    }

    /** The crown is three tiles wide and two high; below it there is only the trunk. */
    private static void plantPalm(int[][] plants, int x, int y) {
        for (int row = 0; row < 4; row++) {
            int reach = row < 2 ? 1 : 0;
            for (int side = -reach; side <= reach; side++) {
                plants[y - 3 + row][x + side] = 1 + Tileset.PALM + row * Tileset.COLUMNS + 1 + side;
            }
        }
    }

    private void addTiles(String name, int[][] ids) {
        String csv = Arrays.stream(ids)
                .map(row -> Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(",")))
                .collect(Collectors.joining(",\n"));
        layers.add(String.format(Locale.ROOT, TILE_LAYER, layers.size() + 1, name, WIDTH, HEIGHT, csv));
    }

    private void addObjects(String layer, String name, String letters) {
        StringBuilder found = new StringBuilder();
        for (int y = 0; y < HEIGHT; y++) {
            Matcher run = Pattern.compile(letters).matcher(PLAN.get(y));
            while (run.find()) {
                objects++;
                int width = run.group().length() * Tileset.SIDE;
                found.append(String.format(
                        Locale.ROOT, OBJECT, objects, name, run.start() * Tileset.SIDE, y * Tileset.SIDE, width));
            }
        }
        layers.add(String.format(Locale.ROOT, OBJECT_LAYER, layers.size() + 1, layer, found));
    }
}
