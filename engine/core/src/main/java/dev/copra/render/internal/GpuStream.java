package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A GL buffer whose records are worked out as they are sent. They pass through a window that stays in the processor's
 * cache, which a copy of the whole buffer would not.
 */
abstract class GpuStream extends GpuBuffer {
    static final int WINDOW = 1024;

    final ByteBuffer window;

    /** The first record and the length of each run that waits in the window. */
    private final int[] runs = new int[2 * WINDOW];

    private int runsEnd;
    private int waiting;

    GpuStream(int target, int recordBytes) {
        super(target, recordBytes);
        window = ByteBuffer.allocateDirect(WINDOW * recordBytes).order(ByteOrder.nativeOrder());
    }

    /** Works some records out into an array, from a place in it on. A buffer checks every put, and an array hardly any. */
    abstract void stage(int first, int count, int place);

    /** Copies the first records of that array into the window. */
    abstract void copyStaged(int count);

    @Override
    final void send(Gl gl, int start, int end) {
        for (int first = start; first < end; ) {
            int count = Math.min(WINDOW - waiting, end - first);
            runs[runsEnd++] = first;
            runs[runsEnd++] = count;
            first += count;
            waiting += count;
            if (waiting == WINDOW) {
                flush(gl);
            }
        }
    }

    @Override
    final void flush(Gl gl) {
        int end = runsEnd;
        int count = waiting;
        runsEnd = 0;
        waiting = 0;
        for (int run = 0, place = 0; run < end; place += runs[run + 1], run += 2) {
            stage(runs[run], runs[run + 1], place);
        }
        copyStaged(count);
        for (int run = 0, place = 0; run < end; place += runs[run + 1], run += 2) {
            window.limit((place + runs[run + 1]) * recordBytes);
            window.position(place * recordBytes);
            gl.bufferSubData(target, runs[run] * recordBytes, window);
        }
    }
}
