package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;

/** A GL buffer of one record per quad. Only the records that changed are uploaded. */
abstract class GpuBuffer {
    /** Sending a few clean records costs less than another call. */
    private static final int MERGED_GAP = 32;

    final SlotSet dirty = new SlotSet();
    final int target;
    final int recordBytes;

    private int capacity;
    private int capacityOnGpu;
    private int buffer;

    GpuBuffer(int target, int recordBytes) {
        this.target = target;
        this.recordBytes = recordBytes;
    }

    /** Uploads some records to the buffer, which is bound. */
    abstract void send(Gl gl, int start, int end);

    /** Uploads whatever {@link #send} has put off. */
    void flush(Gl gl) {}

    void grow(int capacity) {
        this.capacity = capacity;
        dirty.grow(capacity);
    }

    /** Makes and binds the buffer in a new context. */
    final void create(Gl gl) {
        buffer = gl.genBuffer();
        capacityOnGpu = 0;
        bind(gl);
    }

    final void bind(Gl gl) {
        gl.bindBuffer(target, buffer);
    }

    final void delete(Gl gl) {
        gl.deleteBuffer(buffer);
    }

    final void upload(Gl gl) {
        if (capacityOnGpu != capacity) {
            capacityOnGpu = capacity;
            bind(gl);
            gl.bufferData(target, Math.multiplyExact(capacity, recordBytes), Gl.DYNAMIC_DRAW);
            send(gl, 0, capacity);
            flush(gl);
        } else if (dirty.touched) {
            bind(gl);
            sendDirtyRuns(gl);
            flush(gl);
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
}
