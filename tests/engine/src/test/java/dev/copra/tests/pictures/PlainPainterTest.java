package dev.copra.tests.pictures;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.platform.Image;
import dev.copra.render.Texture2D;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Opaque, upright sprites under random edits, against a painter that keeps a tree of its own. */
class PlainPainterTest {
    private static final class Twin {
        final Sprite sprite = new Sprite();
        final List<Twin> children = new ArrayList<>();
        List<Twin> siblings = new ArrayList<>();
        Image image;
        int x;
        int y;
        int z;
        int globalZ;
        boolean hidden;
    }

    private record Draw(Twin twin, int x, int y) {}

    @Property(seed = "12", tries = 12, shrinking = ShrinkingMode.OFF)
    void anEditedTreeDrawsAsThePainterDoes(@ForAll long seed) {
        Random random = new Random(seed);
        try (TestGame game = TestGame.builder().size(96, 64).open()) {
            game.director().getOpenGLView().setDesignResolutionSize(96, 64, ResolutionPolicy.SHOW_ALL);
            Twin root = new Twin();
            retexture(root, random);
            Art.put(game.show(new Scene()), root.sprite, 0, 0);
            List<Twin> twins = new ArrayList<>();
            // Enough for the renderer's arrays to grow, and for long lists of siblings to be sorted.
            for (int edit = 1; edit <= 1000; edit++) {
                edit(root, twins, random);
                if (edit % 100 == 0) {
                    paint(root).assertIsExactly(game.screenshot());
                } else if (random.nextInt(8) == 0) {
                    game.step();
                }
            }
        }
    }

    private static void edit(Twin root, List<Twin> twins, Random random) {
        if (twins.isEmpty() || random.nextInt(5) < 2) {
            Twin twin = new Twin();
            twin.sprite.setAnchorPoint(0, 0);
            retexture(twin, random);
            twins.add(twin);
            adopt(twin, root, twins, random);
            return;
        }
        Twin twin = twins.get(random.nextInt(twins.size()));
        switch (random.nextInt(7)) {
            case 0 -> remove(twin);
            case 1 -> adopt(twin, root, twins, random);
            case 2 -> move(twin, twin.x + random.nextInt(9) - 4, twin.y + random.nextInt(9) - 4);
            case 3 -> retexture(twin, random);
            case 4 -> {
                twin.hidden = !twin.hidden;
                twin.sprite.setVisible(!twin.hidden);
            }
            case 5 -> {
                twin.globalZ = random.nextInt(3) - 1;
                twin.sprite.setGlobalZOrder(twin.globalZ);
            }
            default -> {
                twin.z += random.nextBoolean() ? 1 : -1;
                twin.sprite.setLocalZOrder(twin.z);
                if (twin.siblings.remove(twin)) {
                    twin.siblings.add(twin);
                }
            }
        }
    }

    private static void remove(Twin twin) {
        twin.sprite.removeFromParent();
        twin.siblings.remove(twin);
    }

    private static void adopt(Twin twin, Twin root, List<Twin> twins, Random random) {
        remove(twin);
        Twin other = twins.get(random.nextInt(twins.size()));
        boolean nested = other.sprite.isRunning() && random.nextBoolean();
        Twin parent = nested ? other : root;
        move(twin, random.nextInt(nested ? 8 : 90), random.nextInt(nested ? 8 : 60));
        twin.z = random.nextInt(5) - 2;
        parent.sprite.addChild(twin.sprite, twin.z);
        twin.siblings = parent.children;
        twin.siblings.add(twin);
    }

    private static void move(Twin twin, int x, int y) {
        twin.x = x;
        twin.y = y;
        twin.sprite.setPosition(x, y);
    }

    private static void retexture(Twin twin, Random random) {
        twin.image = Art.image(1 + random.nextInt(12), 1 + random.nextInt(12), (x, y) -> random.nextInt() | 0xff);
        twin.sprite.initWithTexture(new Texture2D(twin.image));
    }

    private static Painting paint(Twin root) {
        List<Draw> draws = new ArrayList<>();
        visit(root, 0, 0, draws);
        draws.sort(Comparator.comparingInt(draw -> draw.twin().globalZ));
        Painting painting = new Painting();
        draws.forEach(draw -> painting.add(draw.twin().image, draw.x(), draw.y()));
        return painting;
    }

    private static void visit(Twin twin, int x, int y, List<Draw> draws) {
        List<Twin> shown = twin.children.stream()
                .filter(child -> !child.hidden)
                .sorted(Comparator.comparingInt(child -> child.z))
                .toList();
        shown.stream().filter(child -> child.z < 0).forEach(child -> visit(child, x + child.x, y + child.y, draws));
        draws.add(new Draw(twin, x, y));
        shown.stream().filter(child -> child.z >= 0).forEach(child -> visit(child, x + child.x, y + child.y, draws));
    }
}
