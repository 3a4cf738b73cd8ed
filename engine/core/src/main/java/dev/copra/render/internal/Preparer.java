package dev.copra.render.internal;

import dev.copra.platform.internal.Lineup;

/** Work that must see a frame's final positions: it runs after every update, just before drawing, with or without GL. */
public final class Preparer extends Lineup.Member {
    final Runnable work;

    public Preparer(Runnable work) {
        this.work = work;
    }
}
