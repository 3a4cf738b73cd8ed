package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** A GL buffer of one record per quad, with its copy in main memory. Only the records that changed are uploaded. */
final class GpuArray {
    /** Sending a few clean records costs less than another call. */
    private static final int MERGED_GAP = 32;

    final SlotSet dirty = new SlotSet();
    FloatBuffer floats;
    IntBuffer ints;

    private final int target;
    private final int recordBytes;
    private ByteBuffer bytes;
    private int buffer;
    private int bytesOnGpu;

    GpuArray(int target, int recordBytes) {
        this.target = target;
        this.recordBytes = recordBytes;
        bytes = ByteBuffer.allocateDirect(0);
        floats = bytes.asFloatBuffer();
        ints = bytes.asIntBuffer();
    }

    void grow(int capacity) {
        ByteBuffer larger = ByteBuffer.allocateDirect(Math.multiplyExact(capacity, recordBytes));
        larger.order(ByteOrder.nativeOrder());
        floats = larger.asFloatBuffer();
        ints = larger.asIntBuffer();
        bytes.clear();
        bytes = larger.put(bytes);
        dirty.grow(capacity);
    }

    /** Makes and binds the buffer in a new context. */
    void create(Gl gl) {
        buffer = gl.genBuffer();
        bytesOnGpu = 0;
        bind(gl);
    }

    void bind(Gl gl) {
        gl.bindBuffer(target, buffer);
    }

    void delete(Gl gl) {
        gl.deleteBuffer(buffer);
    }

    void upload(Gl gl) {
        if (bytesOnGpu != bytes.capacity()) {
            bytesOnGpu = bytes.capacity();
            bind(gl);
            gl.bufferData(target, bytesOnGpu, Gl.DYNAMIC_DRAW);
            send(gl, 0, bytesOnGpu / recordBytes);
        } else if (dirty.touched) {
            bind(gl);
            sendDirtyRuns(gl);
        }
        dirty.clear();
    }

    private void sendDirtyRuns(Gl gl) {
        int next = dirty.next(0);
        while (next >= 0) {
            int start = next;
            int end;
            do {
                end = dirty.endOfRun(next);
                next = dirty.next(end);
            } while (next >= 0 && next - end < MERGED_GAP);
            send(gl, start, end);
        }
    }

    private void send(Gl gl, int start, int end) {
        bytes.limit(end * recordBytes);
        bytes.position(start * recordBytes);
        gl.bufferSubData(target, start * recordBytes, bytes);
    }
}
