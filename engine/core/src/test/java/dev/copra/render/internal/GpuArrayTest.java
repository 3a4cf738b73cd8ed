package dev.copra.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.Gl;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GpuArrayTest {
    /** The memory of one GL buffer. */
    private static final class Gpu {
        byte[] memory = new byte[0];
        final List<Integer> uploads = new ArrayList<>();
        final Gl gl = (Gl) Proxy.newProxyInstance(
                Gl.class.getClassLoader(), new Class<?>[] {Gl.class}, (self, method, args) -> call(method, args));

        private int call(Method method, Object[] args) {
            if (method.getName().equals("bufferData")) {
                memory = new byte[(int) args[1]];
                Arrays.fill(memory, (byte) 0x55);
            } else if (method.getName().equals("bufferSubData")) {
                ByteBuffer data = ((ByteBuffer) args[2]).duplicate();
                uploads.add(data.remaining());
                data.get(memory, (int) args[1], data.remaining());
            }
            return 1;
        }

        int[] records() {
            int[] records = new int[memory.length / Integer.BYTES];
            ByteBuffer.wrap(memory).order(ByteOrder.nativeOrder()).asIntBuffer().get(records);
            return records;
        }
    }

    @Property(seed = "4", tries = 100)
    void everyUploadLeavesTheGpuWithAllThatWasWritten(@ForAll long seed) {
        Random random = new Random(seed);
        Gpu gpu = new Gpu();
        int[] expected = new int[64];
        GpuArray array = arrayOn(gpu, expected.length);
        for (int edit = 0; edit < 60; edit++) {
            switch (random.nextInt(12)) {
                case 0 -> {
                    expected = Arrays.copyOf(expected, expected.length + 32 * random.nextInt(8));
                    array.grow(expected.length);
                }
                case 1 -> {
                    gpu = new Gpu();
                    array.create(gpu.gl);
                }
                case 2, 3, 4 -> {
                    array.upload(gpu.gl);
                    assertThat(gpu.records()).isEqualTo(expected);
                }
                default -> {
                    int from = random.nextInt(expected.length);
                    int to = Math.min(expected.length, from + 1 + random.nextInt(random.nextBoolean() ? 2 : 90));
                    for (int slot = from; slot < to; slot++) {
                        expected[slot] = random.nextInt();
                        array.ints.put(slot, expected[slot]);
                        array.dirty.add(slot);
                    }
                }
            }
        }
    }

    @Test
    void nearChangesGoTogetherAndFarOnesApart() {
        Gpu gpu = new Gpu();
        GpuArray array = arrayOn(gpu, 1000);
        array.upload(gpu.gl);
        gpu.uploads.clear();

        IntStream.of(10, 19, 500).forEach(array.dirty::add);
        array.upload(gpu.gl);
        array.upload(gpu.gl);

        assertThat(gpu.uploads).containsExactly(10 * Integer.BYTES, Integer.BYTES);
    }

    private static GpuArray arrayOn(Gpu gpu, int capacity) {
        GpuArray array = new GpuArray(Gl.ARRAY_BUFFER, Integer.BYTES);
        array.grow(capacity);
        array.create(gpu.gl);
        return array;
    }
}
