package bindings;

import dev.copra.annotations.Key;
import dev.copra.annotations.ScriptName;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** Every kind of type, in code with no nullness marks. */
@Scriptable("lab")
@ScriptName("Sampler")
final class Kinds {
    enum Suit {
        HEARTS,
        SPADES
    }

    interface Judge {
        boolean accepts(Cell cell, int[] scores);
    }

    public Kinds() {}

    public static String primitives(byte b, short s, int i, long l, float f, double d, char c, boolean z) {
        return b + " " + s + " " + i + " " + l + " " + f + " " + d + " " + c + " " + z;
    }

    public static long twice(Long value) {
        return value == null ? -1 : 2 * value;
    }

    public String which(boolean value) {
        return "boolean";
    }

    public String which(float value) {
        return "number";
    }

    public String which(String value) {
        return "string";
    }

    public String which(Node value) {
        return "node";
    }

    public String which(Sprite value) {
        return "sprite";
    }

    public String which(Cell value) {
        return "cell";
    }

    public String which(Vec2 value) {
        return "point";
    }

    public String which(List<String> value) {
        return "list";
    }

    public String which(Runnable value) {
        return "function";
    }

    public String which(int first, int... more) {
        return "many " + more.length;
    }

    public Map<String, List<Cell>> group(Set<String> names, Collection<? extends Cell> cells) {
        Map<String, List<Cell>> groups = new TreeMap<>();
        names.forEach(name -> groups.put(name, List.copyOf(cells)));
        return groups;
    }

    public TreeSet<String> keys(Map<String, float[][]> grids) {
        return new TreeSet<>(grids.keySet());
    }

    public int fold(int[] values, IntBinaryOperator function) {
        return Arrays.stream(values).reduce(0, function);
    }

    public boolean judge(Judge judge) {
        return judge.accepts(new Cell(1, 2), new int[] {7, 8});
    }

    public <N extends Node> N visit(N node, Consumer<? super N> visitor) {
        visitor.accept(node);
        return node;
    }

    public String name(Suit suit, Key key) {
        return suit + " " + key;
    }

    @ScriptName("nameOfKey")
    public String name(int suit, Key key) {
        return suit + " " + key;
    }

    public void end(int function, int until) throws IOException {
        throw new IOException("ended at " + until);
    }

    /** @deprecated for the sake of it */
    @Deprecated
    public void old() {}
}
