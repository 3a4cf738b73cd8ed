package dev.copra.render.internal;

import dev.copra.math.Color4B;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Draws a {@link DrawTree}: uploads what changed, then makes one call for each run of a material. */
public final class Renderer {
    private record Context(Gl gl, QuadProgram program, int vertexArray) {}

    private final DrawTree tree;
    private final Viewport view;
    private final GpuArray[] arrays;
    private @Nullable Context context;
    private Color4B clearColor = Color4B.BLACK;

    public Renderer(DrawTree tree, Viewport view) {
        this.tree = tree;
        this.view = view;
        arrays = new GpuArray[] {tree.poses.vertices, tree.paints.texCoords, tree.paints.colors, tree.list.indices};
    }

    public boolean hasGl() {
        return context != null;
    }

    /** Starts over in a new context. The names of any earlier one are taken to be gone with it. */
    public void setGl(Gl gl) {
        context = null;
        tree.textures.forgetContext();
        QuadProgram program = new QuadProgram(gl);
        int vertexArray = gl.genVertexArray();
        gl.bindVertexArray(vertexArray);
        feed(gl, tree.poses.vertices, QuadProgram.POSITION, 2, Gl.FLOAT);
        feed(gl, tree.paints.texCoords, QuadProgram.TEX_COORD, 2, Gl.FLOAT);
        feed(gl, tree.paints.colors, QuadProgram.COLOR, 4, Gl.UNSIGNED_BYTE);
        tree.list.indices.create(gl);
        gl.enable(Gl.BLEND);
        context = new Context(gl, program, vertexArray);
    }

    public void setClearColor(Color4B color) {
        clearColor = color;
    }

    /** Returns the draw calls of the last frame. */
    public int drawCalls() {
        return tree.list.batches;
    }

    /** Returns the quads of the last frame. */
    public int quads() {
        return tree.list.quads;
    }

    /** Draws a frame, or does nothing while there is no GL. */
    public void draw() {
        tree.paints.followMovedTextures();
        if (context == null) {
            return;
        }
        Gl gl = context.gl();
        tree.flush();
        tree.textures.upload(gl);
        for (GpuArray array : arrays) {
            array.upload(gl);
        }
        clear(gl);
        context.program().use(view);
        drawBatches(gl);
    }

    /** Frees the GPU memory that was let go of during the frame. */
    public void endFrame() {
        tree.paints.followMovedTextures();
        tree.textures.freeIdle(context == null ? null : context.gl());
    }

    /** Draws a frame and reads it back, opaque. */
    public Image capture() {
        if (context == null) {
            throw new IllegalStateException(
                    "There is nothing to capture before the window is open. Ask again once the first frame is drawn.");
        }
        draw();
        int width = view.pixelsWide();
        int height = view.pixelsHigh();
        ByteBuffer bottomUp = ByteBuffer.allocateDirect(width * height * 4);
        context.gl().readPixels(0, 0, width, height, Gl.RGBA, Gl.UNSIGNED_BYTE, bottomUp);
        ByteBuffer topDown = ByteBuffer.allocate(bottomUp.capacity());
        for (int row = height - 1; row >= 0; row--) {
            for (int pixel = row * width; pixel < (row + 1) * width; pixel++) {
                topDown.putInt(bottomUp.getInt(pixel * 4) | Rgba.ALPHA);
            }
        }
        topDown.flip();
        return new Image(width, height, topDown);
    }

    public void close() {
        Context closing = context;
        context = null;
        tree.textures.freeAll(closing == null ? null : closing.gl());
        if (closing != null) {
            for (GpuArray array : arrays) {
                array.delete(closing.gl());
            }
            closing.gl().deleteVertexArray(closing.vertexArray());
            closing.program().delete();
        }
    }

    private static void feed(Gl gl, GpuArray array, int attribute, int size, int type) {
        array.create(gl);
        gl.enableVertexAttribArray(attribute);
        gl.vertexAttribPointer(attribute, size, type, type == Gl.UNSIGNED_BYTE, 0, 0);
    }

    private void clear(Gl gl) {
        gl.viewport(0, 0, view.pixelsWide(), view.pixelsHigh());
        gl.disable(Gl.SCISSOR_TEST);
        int barWidth = view.barWidthInPixels();
        int barHeight = view.barHeightInPixels();
        if (barWidth > 0 || barHeight > 0) {
            gl.clearColor(0, 0, 0, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            gl.enable(Gl.SCISSOR_TEST);
            gl.scissor(barWidth, barHeight, view.pixelsWide() - 2 * barWidth, view.pixelsHigh() - 2 * barHeight);
        }
        gl.clearColor(clearColor.r() / 255f, clearColor.g() / 255f, clearColor.b() / 255f, clearColor.a() / 255f);
        gl.clear(Gl.COLOR_BUFFER_BIT);
    }

    private void drawBatches(Gl gl) {
        DrawList list = tree.list;
        int boundPage = -1;
        int boundBlend = -1;
        for (int batch = 0, start = 0; batch < list.batches; start = list.batchEnds[batch++]) {
            int page = Paints.pageOf(list.batchMaterials[batch]);
            int blend = Paints.blendOf(list.batchMaterials[batch]);
            if (page != boundPage) {
                boundPage = page;
                gl.bindTexture(Gl.TEXTURE_2D, tree.textures.glTexture(page));
            }
            if (blend != boundBlend) {
                boundBlend = blend;
                Blends.apply(gl, blend);
            }
            gl.drawElements(
                    Gl.TRIANGLES,
                    (list.batchEnds[batch] - start) * DrawList.INDICES_PER_QUAD,
                    Gl.UNSIGNED_INT,
                    start * DrawList.INDICES_PER_QUAD * Integer.BYTES);
        }
    }
}
