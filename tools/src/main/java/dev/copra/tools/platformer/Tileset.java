package dev.copra.tools.platformer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/** The tiles, as a picture and a Tiled tileset that gives them their collision shapes and the sea its waves. */
final class Tileset {
    static final int SIDE = 16;
    static final int COLUMNS = 8;

    // The first row is earth: add up the sides that are open to the air.
    static final int OPEN_TOP = 1;
    static final int OPEN_LEFT = 2;
    static final int OPEN_RIGHT = 4;

    static final int WAVES = 8;
    static final int PLANK = 12;
    static final int TUFT = 13;
    static final int FLOWERS = 14;
    static final int BUSH = 15;
    /** The top left of a tree that is three tiles wide and four high. */
    static final int PALM = 16;

    private static final String SOLID = """
             <tile id="%d">%s
              <objectgroup draworder="index" id="2">
               <object id="1" x="0" y="0" width="16" height="%d"/>
              </objectgroup>
             </tile>
            """;
    private static final String ONE_WAY = """

              <properties>
               <property name="oneWay" type="bool" value="true"/>
              </properties>\
            """;
    private static final String TSX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <tileset version="1.10" name="island" tilewidth="16" tileheight="16" tilecount="48" columns="8">
             <image source="tiles.png" width="128" height="96"/>
            %s <tile id="8">
              <animation>
               <frame tileid="8" duration="200"/>
               <frame tileid="9" duration="200"/>
               <frame tileid="10" duration="200"/>
               <frame tileid="11" duration="200"/>
              </animation>
             </tile>
            %s</tileset>
            """;

    private final Pixels sheet = new Pixels(COLUMNS * SIDE, 6 * SIDE);

    void write(Path folder) throws IOException {
        StringBuilder earthShapes = new StringBuilder();
        for (int open = 0; open < COLUMNS; open++) {
            put(open, earth(open));
            earthShapes.append(String.format(Locale.ROOT, SOLID, open, "", SIDE));
        }
        for (int phase = 0; phase < 4; phase++) {
            put(WAVES + phase, waves(phase));
        }
        put(PLANK, tile().stamp(0, 0, """
                SSSSSSSkSSSSSSSk
                dddddddkdddddddk
                dedddDdkdDdddedk
                DDDDDDDkDDDDDDDk
                kkkkkkkkkkkkkkkk
                ..BeB......BeB..
                """));
        put(TUFT, tile().stamp(3, 12, "..l.....l\nl.g..l..g\ng.g.lg.lg\n.ggGg..gG"));
        put(FLOWERS, tile().stamp(2, 9, ".w\nwyw\n.w......r\n.G.....ryr\n.Gg.....r\ngG.....gG\n.G......G"));
        put(BUSH, bush());
        put(PALM, palm());
        sheet.save(folder.resolve("tiles.png"));
        Files.writeString(
                folder.resolve("tiles.tsx"),
                TSX.formatted(earthShapes, String.format(Locale.ROOT, SOLID, PLANK, ONE_WAY, 5)));
    }

    private void put(int id, Pixels picture) {
        sheet.paste(picture, id % COLUMNS * SIDE, id / COLUMNS * SIDE);
    }

    private static Pixels tile() {
        return new Pixels(SIDE, SIDE);
    }

    private static Pixels earth(int open) {
        Pixels tile = tile();
        tile.box('D', 0, 0, SIDE, SIDE);
        tile.stamp(2, 9, "dd\nee")
                .stamp(10, 12, "ddd\n.ee")
                .stamp(9, 3, ".d\nee")
                .stamp(3, 2, "e")
                .stamp(6, 14, "d");
        boolean grassy = (open & OPEN_TOP) != 0;
        for (int x = 0; x < SIDE && grassy; x++) {
            int depth = "4554345665434543".charAt(x) - '0';
            tile.box('e', x, 0, 1, depth + 2);
            tile.box('G', x, 0, 1, depth + 1);
            tile.box('g', x, 0, 1, depth);
            tile.box('l', x, 0, 1, x % 5 == 1 ? 2 : 1);
        }
        for (int x : new int[] {0, SIDE - 1}) {
            if ((open & (x == 0 ? OPEN_LEFT : OPEN_RIGHT)) != 0) {
                tile.box('B', x, 0, 1, SIDE);
                if (grassy) {
                    tile.box('G', x, 0, 1, 6);
                    tile.erase(x, 0);
                }
            }
        }
        return tile;
    }

    private static Pixels waves(int phase) {
        Pixels tile = tile();
        for (int x = 0; x < SIDE; x++) {
            int top = 3 + (int) Math.round(1.3 * Math.sin((x + 4 * phase) * Math.PI / 8));
            tile.box('a', x, top, 1, SIDE);
            tile.box('C', x, top, 1, 3);
            tile.dot('w', x, top);
            tile.box('A', x, 15 - top / 2, 1, 4);
        }
        return tile;
    }

    private static Pixels bush() {
        Pixels bush = tile();
        bush.oval('G', 5, 14, 5, 5);
        bush.oval('G', 10.5, 13, 5.5, 6);
        bush.oval('g', 4.5, 13, 3.3, 3);
        bush.oval('g', 10, 11.5, 4, 3.6);
        return bush.stamp(8, 9, ".ll\nl").stamp(3, 11, "ll").stamp(12, 12, "r").stamp(6, 14, "r");
    }

    private static Pixels palm() {
        Pixels palm = new Pixels(3 * SIDE, 4 * SIDE);
        for (int y = 14; y < 64; y++) {
            int left = 22 + (int) Math.round(3 * Math.sin((y - 14) * Math.PI / 50));
            palm.box(y % 5 == 0 ? 'b' : 't', left, y, y > 50 ? 5 : 4, 1);
            palm.dot('B', left + (y > 50 ? 4 : 3), y);
        }
        Random random = new Random(3);
        for (int degrees : new int[] {-15, 195, 18, 162, 48, 132, 72, 105}) {
            for (double along = 0; along < 1; along += 0.04) {
                double angle = Math.toRadians(degrees);
                int x = (int) Math.round(23 + 22 * along * Math.cos(angle));
                int y = (int) Math.round(14 - 22 * along * Math.sin(angle) + 11 * along * along);
                int depth = 1 + (int) (3.5 * Math.sin(along * Math.PI));
                palm.box('G', x, y, 2, depth + random.nextInt(3));
                palm.box('g', x, y, 2, depth);
                palm.box(degrees > 0 && degrees < 180 ? 'l' : 'g', x, y, 2, 1);
            }
        }
        return palm.stamp(19, 16, ".bb...bb\nbtbB.btbB\nbbbB.bbbB\n.BB...BB");
    }
}
