package dev.copra.tilemap.internal;

import dev.copra.render.Texture2D;
import dev.copra.render.internal.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a tile layer that is built and drawn as one. It has meshes only while it has been on screen lately. */
final class Chunk {
    static final long STALE = Long.MIN_VALUE;

    /** Quads that share a texture. */
    static final class Run {
        final Mesh mesh = new Mesh(Mesh.Kind.CLAMPED);

        @Nullable
        Texture2D texture;
    }

    final int band;
    final int column;
    final List<Run> runs = new ArrayList<>(1);

    /** Around its quads, in pixels. */
    final Box bounds = new Box();

    /** When one of its animations goes on to another frame. */
    long goodUntil = STALE;

    boolean built;
    long lastSeen;

    Chunk(int band, int column) {
        this.band = band;
        this.column = column;
    }
}
