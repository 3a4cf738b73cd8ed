package dev.copra.render.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.math.Color4B;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws a {@link DrawTree}: uploads what changed, then makes one call for each run of a material. */
public final class Renderer {
    private record Context(Gl gl, Canvas canvas, int vertexArray) {}

    private final DrawTree tree;
    private final Viewport view;
    private final GpuBuffer[] arrays;
    private final Runnable supplyGl;
    private @Nullable Context context;
    private Color4B clearColor = Color4B.BLACK;

    private boolean clearing = true;
    private float seconds;
    private int drawCalls;
    private int quads;

    /** Creates a renderer, with the way to get GL from the host before it would hand it over by itself. */
    public Renderer(DrawTree tree, Viewport view, Runnable supplyGl) {
        this.supplyGl = supplyGl;
        this.tree = tree;
        this.view = view;
        arrays = new GpuBuffer[] {tree.poses.vertices, tree.paints.texCoords, tree.paints.colors, tree.list.indices};
    }

    public boolean hasGl() {
        return context != null;
    }

    /** Starts over in a new context. The names of any earlier one are taken to be gone with it. */
    public void setGl(Gl gl) {
        forgetGl();
        int vertexArray = gl.genVertexArray();
        gl.bindVertexArray(vertexArray);
        feed(gl, tree.poses.vertices, Programs.POSITION, 2, Gl.FLOAT);
        feed(gl, tree.paints.texCoords, Programs.TEX_COORD, 2, Gl.FLOAT);
        feed(gl, tree.paints.colors, Programs.COLOR, 4, Gl.UNSIGNED_BYTE);
        tree.list.indices.create(gl);
        gl.enable(Gl.BLEND);
        context = new Context(gl, new Canvas(gl, tree, vertexArray), vertexArray);
    }

    public void forgetGl() {
        context = null;
        tree.textures.forgetContext();
    }

    public void setClearColor(Color4B color) {
        clearColor = color;
    }

    /** With false, a frame is drawn over what the framebuffer holds. */
    public void setClearing(boolean clearing) {
        this.clearing = clearing;
    }

    /** Returns the bytes of the textures on the GPU, with their mipmaps and stencil buffers. */
    public long textureBytes() {
        return tree.textures.bytes();
    }

    /** Returns the draw calls of the last frame. */
    public int drawCalls() {
        return drawCalls;
    }

    /** Returns the quads of the last frame. */
    public int quads() {
        return quads;
    }

    /** Advances the clock that shaders see. */
    public void advance(float dt) {
        seconds += dt;
    }

    /** Draws a frame. While there is no GL it only has the nodes prepare. */
    public void draw() {
        tree.prepare();
        tree.paints.followMovedTextures();
        if (context == null) {
            return;
        }
        Canvas canvas = upload(context, DrawTree.ROOT);
        float perUnitX = (float) view.pixelsWide() / view.frameWidth();
        float perUnitY = (float) view.pixelsHigh() / view.frameHeight();
        canvas.begin(
                view.pixelsWide(),
                view.pixelsHigh(),
                view.scaleX() * perUnitX,
                view.scaleY() * perUnitY,
                view.left() * perUnitX,
                view.bottom() * perUnitY,
                0);
        if (clearing) {
            clear(context.gl());
        }
        canvas.drawCalls = 0;
        canvas.quads = 0;
        canvas.drawBatches(0, tree.list.topBatches);
        drawCalls = canvas.drawCalls;
        quads = canvas.quads;
    }

    /** Fills a paintable texture with a colour. */
    public void clear(Texture target, Color4B color) {
        int rgba = Rgba.premultiply(color.toRgba());
        paint(target, 1, context -> clear(context.gl(), Color4B.fromRgba(rgba)));
    }

    /** Draws what lies under a slot into a paintable texture, whose bottom-left corner is the world's origin. */
    public void draw(Texture target, float pixelsPerPoint, int slot) {
        paint(target, pixelsPerPoint, context -> {
            tree.paints.followMovedTextures();
            upload(context, slot).drawBatches(0, tree.list.topBatches);
        });
    }

    /** Returns the picture in a paintable texture, upright and with straight alpha. */
    public Image read(Texture texture) {
        Gl gl = demandContext().gl();
        int screen = gl.getInteger(Gl.FRAMEBUFFER_BINDING);
        tree.textures.paintInto(gl, texture);
        Image pixels = Framebuffers.read(gl, texture.width, texture.height);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, screen);
        return Framebuffers.upright(pixels, Rgba::unpremultiply);
    }

    /** Copies every painted texture to main memory, from where a new context gets it. */
    public void keepPaintings() {
        if (context != null) {
            tree.textures.keepPaintings(context.gl());
        }
    }

    /** Frees the GPU memory that was let go of during the frame. */
    public void endFrame() {
        tree.paints.followMovedTextures();
        tree.textures.freeIdle(context == null ? null : context.gl());
        if (context != null) {
            context.canvas().endFrame();
        }
    }

    /** Draws a frame and reads it back, opaque. */
    public Image capture() {
        if (context == null) {
            throw new IllegalStateException(
                    "There is nothing to capture before the window is open. Ask again once the first frame is drawn.");
        }
        draw();
        return readScreen();
    }

    /** Reads back what has been drawn, opaque. */
    public Image readScreen() {
        Image pixels = Framebuffers.read(requireNonNull(context).gl(), view.pixelsWide(), view.pixelsHigh());
        return Framebuffers.upright(pixels, rgba -> rgba | Rgba.ALPHA);
    }

    public void close() {
        Context closing = context;
        context = null;
        tree.textures.freeAll(closing == null ? null : closing.gl());
        if (closing != null) {
            for (GpuBuffer array : arrays) {
                array.delete(closing.gl());
            }
            closing.gl().deleteVertexArray(closing.vertexArray());
            closing.canvas().close();
        }
    }

    private static void feed(Gl gl, GpuBuffer array, int attribute, int size, int type) {
        array.create(gl);
        gl.enableVertexAttribArray(attribute);
        gl.vertexAttribPointer(attribute, size, type, type == Gl.UNSIGNED_BYTE, 0, 0);
    }

    private Context demandContext() {
        if (context == null) {
            supplyGl.run();
        }
        return requireNonNull(context);
    }

    private Canvas upload(Context context, int top) {
        Gl gl = context.gl();
        tree.flush(top);
        tree.textures.upload(gl);
        gl.bindVertexArray(context.vertexArray());
        for (GpuBuffer array : arrays) {
            array.upload(gl);
        }
        context.canvas().seconds = seconds;
        return context.canvas();
    }

    private void paint(Texture target, float pixelsPerPoint, Consumer<Context> painting) {
        Context context = demandContext();
        int screen = context.gl().getInteger(Gl.FRAMEBUFFER_BINDING);
        try {
            Page page = tree.textures.paintInto(context.gl(), target);
            target.setPainting(null);
            context.canvas().begin(page.width, page.height, pixelsPerPoint, pixelsPerPoint, 0, 0, page.number);
            painting.accept(context);
            tree.textures.resample(requireNonNull(target.placement));
        } finally {
            context.gl().bindFramebuffer(Gl.FRAMEBUFFER, screen);
        }
    }

    private void clear(Gl gl) {
        int barWidth = view.barWidthInPixels();
        int barHeight = view.barHeightInPixels();
        if (barWidth > 0 || barHeight > 0) {
            clear(gl, Color4B.BLACK);
            gl.enable(Gl.SCISSOR_TEST);
            gl.scissor(barWidth, barHeight, view.pixelsWide() - 2 * barWidth, view.pixelsHigh() - 2 * barHeight);
        }
        clear(gl, clearColor);
    }

    private static void clear(Gl gl, Color4B color) {
        gl.clearColor(color.r() / 255f, color.g() / 255f, color.b() / 255f, color.a() / 255f);
        gl.clear(Gl.COLOR_BUFFER_BIT);
    }
}
