package dev.copra.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.Gl;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** What reaches the GPU through patches, dirty runs and windows is what a plain walk of the tree gives. */
class DrawTreePropertyTest {
    private static final class Item {
        final int slot;
        final Item parent;
        final List<Item> children = new ArrayList<>();
        int z;
        float x;
        boolean turned;
        boolean hidden;
        int blend = -1;

        Item(int slot, Item parent) {
            this.slot = slot;
            this.parent = parent;
        }
    }

    private record Quad(int slot, int blend, float x, float y) {}

    private final Map<Integer, ByteBuffer> gpu = new HashMap<>();
    private final Gl gl = (Gl) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Gl.class}, (self, method, arguments) -> {
                if (method.getName().equals("bufferData")) {
                    gpu.put(
                            (int) arguments[0],
                            ByteBuffer.allocate((int) arguments[1]).order(ByteOrder.nativeOrder()));
                } else if (method.getName().equals("bufferSubData")) {
                    gpu.get((int) arguments[0])
                            .position((int) arguments[1])
                            .put(((ByteBuffer) arguments[2]).duplicate());
                }
                return null;
            });

    @Property(seed = "17", tries = 60, shrinking = ShrinkingMode.OFF)
    void theGpuHasWhatAWalkGives(@ForAll long seed) {
        Random random = new Random(seed);
        DrawTree tree = new DrawTree();
        Item scene = new Item(tree.addChild(DrawTree.ROOT, 0), null);
        List<Item> items = new ArrayList<>(List.of(scene));
        // Some trees outgrow the window.
        for (int i = random.nextInt(6) == 0 ? 1500 : 60; i > 0; i--) {
            add(tree, items, random.nextInt(4) == 0 ? items.get(random.nextInt(items.size())) : scene, 0, 1);
        }
        int frames = 40;
        for (int frame = 0; frame < frames; frame++) {
            for (int edits = random.nextInt(5); edits > 0; edits--) {
                edit(tree, items, random);
            }
            tree.flush(DrawTree.ROOT);
            tree.poses.vertices.upload(gl);
            tree.list.indices.upload(gl);

            List<Quad> expected = new ArrayList<>();
            walk(scene, 0, 0, 0, expected);
            List<Quad> drawn = drawn(tree.list);
            assertThat(drawn).as("frame %d", frame).isEqualTo(expected);
        }
        assertThat(tree.list.builds).as("builds, of which patches spare most").isLessThan(frames * 3 / 4);
    }

    private static void edit(DrawTree tree, List<Item> items, Random random) {
        Item item = items.get(random.nextInt(items.size()));
        int choice = item.parent == null ? 0 : random.nextInt(100);
        if (choice < 30) {
            Item last = items.get(items.size() - 1);
            add(tree, items, random.nextInt(4) == 0 ? last : items.get(0), 0, random.nextInt(8) == 0 ? 2 : 1);
        } else if (choice < 60) {
            item.parent.children.remove(item);
            remove(tree, items, item);
        } else if (choice < 80) {
            item.x = random.nextInt(100);
            tree.poses.setPosition(item.slot, item.x, 0);
        } else if (choice < 90) {
            item.turned = !item.turned;
            tree.poses.setPair(item.slot, Shape.ROTATION_X, item.turned ? -90 : 0, item.turned ? -90 : 0);
        } else if (choice < 94) {
            item.hidden = !item.hidden;
            tree.setVisible(item.slot, !item.hidden);
        } else if (choice < 97) {
            add(tree, items, item, random.nextInt(2) - 1, random.nextInt(3) - 1);
        } else if (choice < 99) {
            paint(tree, item, random.nextInt(3));
        } else {
            item.z = random.nextInt(2) - 1;
            item.parent.children.remove(item);
            item.parent.children.add(item);
            tree.reorder(item.slot, item.z);
        }
    }

    private static void add(DrawTree tree, List<Item> items, Item parent, int z, int blend) {
        Item item = new Item(tree.addChild(parent.slot, z), parent);
        item.z = z;
        parent.children.add(item);
        items.add(item);
        if (blend >= 0) {
            paint(tree, item, blend);
        }
    }

    private static void paint(DrawTree tree, Item item, int blend) {
        item.blend = blend;
        tree.paints.setTexture(item.slot, null, blend);
        tree.poses.setBox(item.slot, 0, 0, 1, 1);
    }

    private static void remove(DrawTree tree, List<Item> items, Item item) {
        item.children.forEach(child -> remove(tree, items, child));
        items.remove(item);
        tree.remove(item.slot);
    }

    private static void walk(Item item, float parentX, float parentY, int quarters, List<Quad> quads) {
        if (item.hidden) {
            return;
        }
        float x = parentX + item.x * new int[] {1, 0, -1, 0}[quarters % 4];
        float y = parentY + item.x * new int[] {0, 1, 0, -1}[quarters % 4];
        int turns = quarters + (item.turned ? 1 : 0);
        item.children.stream().filter(child -> child.z < 0).forEach(child -> walk(child, x, y, turns, quads));
        if (item.blend >= 0) {
            quads.add(new Quad(item.slot, item.blend, x + 0, y + 0));
        }
        item.children.stream().filter(child -> child.z >= 0).forEach(child -> walk(child, x, y, turns, quads));
    }

    /** Returns the quads that have an area, in the order of the batches. */
    private List<Quad> drawn(DrawList list) {
        ByteBuffer corners = gpu.get(Gl.ARRAY_BUFFER);
        List<Quad> quads = new ArrayList<>();
        for (int batch = 0, place = 0; batch < list.topBatches; batch++) {
            for (; place < list.batchEnds[batch]; place++) {
                int slot = gpu.get(Gl.ELEMENT_ARRAY_BUFFER).getInt(place * QuadIndices.PER_QUAD * Integer.BYTES) / 4;
                float x = corners.getFloat(slot * 32);
                float y = corners.getFloat(slot * 32 + 4);
                if (x != corners.getFloat(slot * 32 + 24)) {
                    quads.add(new Quad(slot, Paints.blendOf(list.batchMaterials[batch]), x + 0, y + 0));
                }
            }
        }
        return quads;
    }
}
