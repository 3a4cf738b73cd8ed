package dev.copra.render.internal;

import dev.copra.platform.internal.Lineup;

/** Work that must see a frame's final positions: it runs after every update, just before drawing, with or without GL. */
public final class Preparer extends Lineup.Member {
    private final Runnable work;
    private boolean running;

    public Preparer(Runnable work) {
        this.work = work;
    }

    /** Does the work, unless it is that very work which is painting a texture. */
    void run() {
        if (running) {
            return;
        }
        running = true;
        try {
            work.run();
        } finally {
            running = false;
        }
    }
}
