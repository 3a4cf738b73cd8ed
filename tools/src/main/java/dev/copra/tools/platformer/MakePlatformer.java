package dev.copra.tools.platformer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the platformer's pictures, sprite sheet, tileset and map. Run it from the root of the repository. */
public final class MakePlatformer {
    private static final Path OUTPUT = Path.of("generated-samples/src/main/resources/platformer");

    /** Each plane of the backdrop is one screen wide, and joins up with itself. */
    private static final int WIDTH = 320;

    private MakePlatformer() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Files.createDirectories(OUTPUT);
        new Cast().write(OUTPUT);
        new Tileset().write(OUTPUT);
        new Island().write(OUTPUT);
        clouds().save(OUTPUT.resolve("clouds.png"));
        mountains().save(OUTPUT.resolve("mountains.png"));
        jungle().save(OUTPUT.resolve("jungle.png"));
        signboard().save(OUTPUT.resolve("button.png"));
        Pixels speck = new Pixels(2, 2);
        speck.box('w', 0, 0, 2, 2);
        speck.save(OUTPUT.resolve("speck.png"));
        System.out.println("Wrote the platformer's art to " + OUTPUT);
    }

    /** Buttons are outside the camera, so this one is drawn with the enlarged pixels that the camera would give it. */
    private static Pixels signboard() {
        Pixels board = new Pixels(222, 57);
        board.box('k', 3, 0, 216, 57);
        board.box('k', 0, 3, 222, 51);
        board.box('B', 3, 3, 216, 51);
        board.box('t', 3, 3, 216, 3);
        board.box('b', 3, 6, 216, 42);
        for (int nail = 0; nail < 4; nail++) {
            board.box('S', 9 + nail % 2 * 201, 12 + nail / 2 * 27, 3, 3);
        }
        return board;
    }

    private static Pixels clouds() {
        Pixels sky = new Pixels(WIDTH, 192);
        for (int[] place : new int[][] {{14, 34, 10}, {112, 14, 7}, {176, 52, 8}, {250, 24, 11}}) {
            int puff = place[2];
            Pixels cloud = new Pixels(6 * puff, 2 * puff);
            for (int lit = 0; lit < 2; lit++) {
                char colour = lit == 0 ? 'c' : 'w';
                cloud.oval(colour, 1.2 * puff, 1.8 * puff - 3 * lit, 1.1 * puff, 0.7 * puff - lit);
                cloud.oval(colour, 2.6 * puff, 1.3 * puff - 2 * lit, 1.3 * puff, 1.1 * puff - 2 * lit);
                cloud.oval(colour, 4.2 * puff, 1.7 * puff - 3 * lit, 1.5 * puff, 0.8 * puff - lit);
            }
            sky.paste(cloud, place[0], place[1]);
        }
        return sky;
    }

    private static Pixels mountains() {
        Pixels range = new Pixels(WIDTH, 120);
        for (int[] peak : new int[][] {{150, 38}, {70, 6}, {240, 22}}) {
            for (int y = peak[1]; y < range.height(); y++) {
                int half = 4 + (int) ((y - peak[1]) * 1.1 + 2 * Math.sin(y * 0.35));
                int ridge = (int) ((y - peak[1]) * 0.2 + 3 * Math.sin(y * 0.25));
                for (int x = -half; x <= half; x++) {
                    range.dot(x < ridge ? 'F' : 'f', Math.floorMod(peak[0] + x, WIDTH), y);
                }
            }
        }
        return range;
    }

    private static Pixels jungle() {
        Pixels jungle = new Pixels(WIDTH, 80);
        for (int row = 0; row < 2; row++) {
            char colour = row == 0 ? 'N' : 'n';
            for (int x = -16; x <= WIDTH + 16; x += 16) {
                double turn = x * 2 * Math.PI / WIDTH;
                double y = 24 + 18 * row + 7 * Math.sin(2 * turn + 2 * row) + 4 * Math.sin(7 * turn);
                jungle.oval(colour, x + 8 * row, y, 13, 11);
                jungle.box(colour, x + 8 * row - 12, (int) y, 24, 80);
            }
        }
        return jungle;
    }
}
