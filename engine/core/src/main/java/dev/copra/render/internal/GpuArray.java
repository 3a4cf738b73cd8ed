package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** A GL buffer with its copy in main memory. */
final class GpuArray extends GpuBuffer {
    FloatBuffer floats;
    IntBuffer ints;

    private ByteBuffer bytes;

    GpuArray(int target, int recordBytes) {
        super(target, recordBytes);
        bytes = ByteBuffer.allocateDirect(0);
        floats = bytes.asFloatBuffer();
        ints = bytes.asIntBuffer();
    }

    @Override
    void grow(int capacity) {
        ByteBuffer larger = ByteBuffer.allocateDirect(Math.multiplyExact(capacity, recordBytes));
        larger.order(ByteOrder.nativeOrder());
        floats = larger.asFloatBuffer();
        ints = larger.asIntBuffer();
        bytes.clear();
        bytes = larger.put(bytes);
        super.grow(capacity);
    }

    @Override
    void send(Gl gl, int start, int end) {
        bytes.limit(end * recordBytes);
        bytes.position(start * recordBytes);
        gl.bufferSubData(target, start * recordBytes, bytes);
    }
}
