package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Holds the GL objects of the meshes that were drawn lately, in one context. */
final class MeshStore {
    /** A chunk of a map that scrolls out of view and back is worth keeping this long. */
    private static final int KEPT_FRAMES = 60;

    private final Gl gl;
    private final List<Mesh> meshes = new ArrayList<>();

    /** Quads in order, which is every mesh's index buffer. */
    private final QuadIndices indices = new QuadIndices();

    private boolean indicesCreated;
    private int indexedQuads;
    private long frame;

    MeshStore(Gl gl) {
        this.gl = gl;
    }

    /** Draws a mesh with the program and the texture that are bound, and leaves its vertex array bound. */
    void draw(Mesh mesh) {
        if (equals(mesh.store)) {
            gl.bindVertexArray(mesh.vertexArray);
        } else {
            adopt(mesh);
        }
        mesh.lastDrawn = frame;
        mesh.vertices.upload(gl);
        if (mesh.quadCount() > indexedQuads) {
            index(mesh.quadCount() + mesh.quadCount() / 2);
        }
        gl.drawElements(Gl.TRIANGLES, mesh.quadCount() * QuadIndices.PER_QUAD, Gl.UNSIGNED_INT, 0);
    }

    void endFrame() {
        frame++;
        for (int i = meshes.size() - 1; i >= 0; i--) {
            if (frame - meshes.get(i).lastDrawn > KEPT_FRAMES) {
                free(meshes.get(i));
                Collections.swap(meshes, i, meshes.size() - 1);
                meshes.remove(meshes.size() - 1);
            }
        }
    }

    void close() {
        meshes.forEach(this::free);
        meshes.clear();
        if (indicesCreated) {
            indices.delete(gl);
        }
    }

    private void adopt(Mesh mesh) {
        mesh.store = this;
        meshes.add(mesh);
        mesh.vertexArray = gl.genVertexArray();
        gl.bindVertexArray(mesh.vertexArray);
        mesh.vertices.create(gl);
        int stride = mesh.kind.floatsPerVertex * Float.BYTES;
        feed(Programs.POSITION, 2, Gl.FLOAT, stride, 0);
        feed(Programs.TEX_COORD, 2, Gl.FLOAT, stride, 2);
        feed(Programs.COLOR, 4, Gl.UNSIGNED_BYTE, stride, 4);
        if (mesh.kind == Mesh.Kind.CLAMPED) {
            feed(Programs.REGION, 4, Gl.FLOAT, stride, 5);
        }
        if (indicesCreated) {
            indices.bind(gl);
        } else {
            indices.create(gl);
            indicesCreated = true;
        }
    }

    private void feed(int attribute, int size, int type, int stride, int firstFloat) {
        gl.enableVertexAttribArray(attribute);
        gl.vertexAttribPointer(attribute, size, type, type == Gl.UNSIGNED_BYTE, stride, firstFloat * Float.BYTES);
    }

    private void index(int quads) {
        indices.grow(quads);
        for (; indexedQuads < quads; indexedQuads++) {
            indices.set(indexedQuads, indexedQuads);
        }
        indices.upload(gl);
    }

    private void free(Mesh mesh) {
        mesh.vertices.delete(gl);
        gl.deleteVertexArray(mesh.vertexArray);
        mesh.store = null;
    }
}
