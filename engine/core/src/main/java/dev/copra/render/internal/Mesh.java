package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Quads in a node's own space, for a {@link DrawCommand} to draw in one call. Only what was written since the last
 * draw is uploaded, and the GPU's copy is freed some frames after the mesh was last drawn.
 *
 * <p>A quad is four vertices: two along one edge, then the two along the opposite edge in the same direction. A triangle
 * is a quad whose last vertex repeats. Texture coordinates are fractions of the texture from its top left.
 */
public final class Mesh {
    /** How a mesh is painted. */
    public enum Kind {
        /** With a texture times the vertex colours. */
        TEXTURED(5),
        /** The same, but never sampling outside each quad's own region, so that tiles show no seams. */
        CLAMPED(9),
        /** With the vertex colours, inside the smooth edge where the texture coordinates are 1 from the origin. */
        ROUND(5);

        final int floatsPerVertex;

        Kind(int floatsPerVertex) {
            this.floatsPerVertex = floatsPerVertex;
        }
    }

    final Kind kind;
    final GpuArray vertices;

    /** Kept by {@link MeshStore}. */
    @Nullable
    MeshStore store;

    int vertexArray;
    long lastDrawn;

    private int capacity;
    private int vertexCount;
    private float left;
    private float top;
    private float right = 1;
    private float bottom = 1;

    public Mesh(Kind kind) {
        this.kind = kind;
        vertices = new GpuArray(Gl.ARRAY_BUFFER, 4 * kind.floatsPerVertex * Float.BYTES);
    }

    /** Returns the vertex colour of a straight {@code 0xRRGGBBAA}. */
    public static int color(int rgba) {
        return premultipliedColor(Rgba.premultiply(rgba));
    }

    /** Returns the vertex colour of a {@code 0xRRGGBBAA} that is to be used as it is. */
    public static int premultipliedColor(int rgba) {
        return Rgba.inMemoryOrder(rgba);
    }

    public int quadCount() {
        return vertexCount / 4;
    }

    /** Starts again from the first quad, keeping the memory. */
    public void clear() {
        vertexCount = 0;
    }

    /** Makes room for so many quads in all. Adding does this too, with some to spare. */
    public void reserve(int quads) {
        if (quads > capacity) {
            capacity = quads;
            vertices.grow(quads);
        }
    }

    /** Sets the region that the next vertices of a clamped mesh may sample: its texels' centres, as fractions. */
    public void clampTo(float left, float top, float right, float bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    /** Adds a vertex, with a colour from {@link #color}. */
    public void vertex(float x, float y, float u, float v, int color) {
        if ((vertexCount & 3) == 0) {
            if (quadCount() == capacity) {
                reserve(capacity + capacity / 2 + 4);
            }
            vertices.dirty.add(quadCount());
        }
        int at = vertexCount++ * kind.floatsPerVertex;
        FloatBuffer out = vertices.floats;
        out.put(at, x).put(at + 1, y).put(at + 2, u).put(at + 3, v);
        vertices.ints.put(at + 4, color);
        if (kind == Kind.CLAMPED) {
            out.put(at + 5, left).put(at + 6, top).put(at + 7, right).put(at + 8, bottom);
        }
    }
}
