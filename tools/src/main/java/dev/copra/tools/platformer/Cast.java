package dev.copra.tools.platformer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The hero, the crab, the coin and the flag, as one sprite sheet in Aseprite's format. */
@SuppressWarnings("InlineFormatString") // The file's templates read best side by side.
final class Cast {
    private static final String COCONUT = """
            .ll..lg....
            ..gglg.....
            ...bGbbb...
            ..btttbbb..
            .bttbbbbbb.
            bttbwwbwwbb
            btbbwkbwkbb
            bbbbwkbwkbb
            Bbbobbbbbob
            BBbbbbkkbbb
            .BBbbbbbbB.
            ..BBBBBBB..
            """;
    private static final String CRAB = """
            o.o........o.o
            rrr.ww..ww.rrr
            .r..wk..kw..r.
            .R..oooooo..R.
            ..RroorrrrrR..
            ..rrrrkkrrrr..
            ...RrrrrrrR...
            """;
    private static final String FRAME = """
            {"filename": "%s %d", "frame": {"x": %d, "y": 0, "w": %d, "h": %d}, "duration": %d}""";
    private static final String TAG = """
            {"name": "%s", "from": %d, "to": %d, "direction": "forward"}""";
    private static final String SHEET = """
            {
              "frames": [
            %s  ],
              "meta": {
                "image": "cast.png",
                "frameTags": [
            %s    ]
              }
            }
            """;

    private final Pixels sheet = new Pixels(400, 32);
    private final List<String> frames = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();
    private int filled;

    void write(Path folder) throws IOException {
        add("idle", 400, hero(0, 4, 0, 9, 0), hero(1, 4, 0, 9, 0));
        add("run", 80, hero(1, 2, 1, 11, 0), hero(0, 5, 1, 8, 0), hero(1, 3, 0, 10, 1), hero(0, 5, 0, 8, 1));
        add("jump", 100, hero(0, 3, 0, 11, 2));
        add("fall", 100, hero(0, 1, 2, 12, 2));
        add("crab", 140, crab(0), crab(1));
        add("coin", 120, coin(4), coin(3), coin(1), coin(3));
        add("flag", 130, flag(0), flag(1), flag(2), flag(3));
        sheet.save(folder.resolve("cast.png"));
        Files.writeString(
                folder.resolve("cast.json"),
                SHEET.formatted(
                        String.join(",\n", frames).indent(4),
                        String.join(",\n", tags).indent(6)));
    }

    private void add(String name, int millis, Pixels... pictures) {
        tags.add(String.format(Locale.ROOT, TAG, name, frames.size(), frames.size() + pictures.length - 1));
        for (int i = 0; i < pictures.length; i++) {
            Pixels picture = pictures[i].outlined();
            sheet.paste(picture, filled, 0);
            frames.add(String.format(Locale.ROOT, FRAME, name, i, filled, picture.width(), picture.height(), millis));
            filled += picture.width() + 1;
        }
    }

    private static Pixels hero(int crouch, int backFoot, int backLift, int frontFoot, int frontLift) {
        return new Pixels(16, 18)
                .stamp(backFoot, 15 - backLift, "r..\nrrw")
                .stamp(3, 2 + crouch, COCONUT)
                .stamp(frontFoot, 15 - frontLift, "r..\nrrw");
    }

    private static Pixels crab(int stride) {
        return new Pixels(16, 12)
                .stamp(1, 2 + stride, CRAB)
                .stamp(3, 9, stride == 0 ? ".R.R..R.R\nR..R..R..R" : "\n.R.R..R.R");
    }

    private static Pixels coin(int radius) {
        Pixels coin = new Pixels(12, 12);
        coin.oval('Y', 6, 6, radius + 0.3, 5);
        coin.oval('y', 5.6, 5.6, radius - 0.3, 4.3);
        coin.box(radius > 1 ? 'Y' : 'y', 6, 4, 1, 4);
        coin.box('s', 5, 3, 1, 4);
        return coin;
    }

    private static Pixels flag(int phase) {
        Pixels flag = new Pixels(32, 32);
        flag.box('s', 15, 3, 1, 29);
        flag.box('d', 16, 3, 1, 29);
        flag.box('y', 15, 1, 2, 2);
        for (int x = 0; x < 13; x++) {
            int top = 5 + (int) Math.round(Math.min(1.2, x / 3.0) * Math.sin(x * 0.6 - phase * Math.PI / 2));
            int taper = x / 3;
            flag.box('R', 17 + x, top + taper, 1, 10 - 2 * taper);
            flag.box('r', 17 + x, top + taper, 1, 9 - 2 * taper);
        }
        return flag;
    }
}
