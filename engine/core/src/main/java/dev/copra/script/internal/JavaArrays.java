package dev.copra.script.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.spi.ScriptType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Arrays of any type to and from lists, without reflection. */
final class JavaArrays {
    private JavaArrays() {}

    /** Returns an array of a type, from items that have its element type. */
    static Object of(ScriptType type, List<@Nullable Object> items) {
        Object empty = type.emptyArray();
        int size = items.size();
        if (empty instanceof Object[] objects) {
            return items.toArray(objects);
        } else if (empty instanceof float[]) {
            return fill(new float[size], items, (array, i, item) -> array[i] = (float) item);
        } else if (empty instanceof int[]) {
            return fill(new int[size], items, (array, i, item) -> array[i] = (int) item);
        } else if (empty instanceof double[]) {
            return fill(new double[size], items, (array, i, item) -> array[i] = (double) item);
        } else if (empty instanceof long[]) {
            return fill(new long[size], items, (array, i, item) -> array[i] = (long) item);
        } else if (empty instanceof short[]) {
            return fill(new short[size], items, (array, i, item) -> array[i] = (short) item);
        } else if (empty instanceof byte[]) {
            return fill(new byte[size], items, (array, i, item) -> array[i] = (byte) item);
        } else if (empty instanceof char[]) {
            return fill(new char[size], items, (array, i, item) -> array[i] = (char) item);
        }
        return fill(new boolean[size], items, (array, i, item) -> array[i] = (boolean) item);
    }

    static List<?> asList(Object array) {
        if (array instanceof Object[] objects) {
            return Arrays.asList(objects);
        } else if (array instanceof float[] floats) {
            return list(floats.length, i -> floats[i]);
        } else if (array instanceof int[] ints) {
            return list(ints.length, i -> ints[i]);
        } else if (array instanceof double[] doubles) {
            return list(doubles.length, i -> doubles[i]);
        } else if (array instanceof long[] longs) {
            return list(longs.length, i -> longs[i]);
        } else if (array instanceof short[] shorts) {
            return list(shorts.length, i -> shorts[i]);
        } else if (array instanceof byte[] bytes) {
            return list(bytes.length, i -> bytes[i]);
        } else if (array instanceof char[] chars) {
            return list(chars.length, i -> chars[i]);
        }
        boolean[] booleans = (boolean[]) array;
        return list(booleans.length, i -> booleans[i]);
    }

    private interface Setter<A> {
        void set(A array, int index, Object item);
    }

    private static <A> A fill(A array, List<@Nullable Object> items, Setter<A> setter) {
        for (int i = 0; i < items.size(); i++) {
            setter.set(array, i, requireNonNull(items.get(i)));
        }
        return array;
    }

    private static List<Object> list(int size, IntFunction<Object> item) {
        return IntStream.range(0, size).mapToObj(item).collect(Collectors.toList());
    }
}
