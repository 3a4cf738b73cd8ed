package dev.copra.render.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.Gl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws runs of the draw list in one context, and is what a {@link DrawCommand} draws with. */
public final class Canvas {
    private static final float NOT_MARKING = Float.NaN;

    /**
     * How far pixel art moves down and left, in pixels. Halfway between two pixels, where any centred sprite of odd size
     * stands, every sample would fall on the edge of a texel, and rows would drop out or come from the next frame.
     */
    private static final float TIE_BREAK = 0.043f;

    final Stencils stencils;

    /** The engine's clock, for shaders. */
    float seconds;

    int drawCalls;
    int quads;

    private final Gl gl;
    private final DrawTree tree;
    private final int treeVertexArray;
    private final Programs programs;
    private final MeshStore meshes;
    private final EffectBinder effects;

    /** From world space to clip space: the scale along x and y, then the offset. */
    private final float[] projection = new float[4];

    private final float[] transform = new float[6];

    /** The textures of {@link #drawAsPicture} that are still on the GPU, and not being drawn into. */
    private final List<Texture> scratch = new ArrayList<>();

    private final Mesh wholeTarget = new Mesh(Mesh.Kind.TEXTURED);
    private int pixelsWide;
    private int pixelsHigh;

    /** The page that is being painted, which therefore cannot be sampled. */
    private int targetPage;

    private int slot;

    /** False after a mesh was left out because its texture is the one being painted. */
    private boolean meshWasDrawn;

    /** While a stencil is drawn, the alpha that a pixel must pass to be marked. */
    private float threshold = NOT_MARKING;

    Canvas(Gl gl, DrawTree tree, int treeVertexArray) {
        this.gl = gl;
        this.tree = tree;
        this.treeVertexArray = treeVertexArray;
        programs = new Programs(gl);
        meshes = new MeshStore(gl);
        stencils = new Stencils(gl);
        effects = new EffectBinder(gl, programs, tree.textures);
    }

    /**
     * Draws a mesh in the running command's space.
     *
     * @param texture null for plain white
     * @param blend a code from {@link Blends}
     * @param tint a straight {@code 0xRRGGBBAA} that multiplies the vertex colours
     */
    public void draw(Mesh mesh, @Nullable Texture texture, int blend, int tint) {
        if (mesh.quadCount() > 0) {
            toClipSpace(tree.hierarchy.branch(slot));
            if (texture != null && !texture.sampling.smooth()) {
                breakTies();
            }
            drawTransformed(mesh, texture == null ? tree.textures.white : texture, blend, tint);
        }
    }

    /** Draws another mesh of the same kind just as the last one was drawn, which must have had quads. */
    public void drawAlike(Mesh mesh) {
        if (mesh.quadCount() > 0 && meshWasDrawn) {
            meshes.draw(mesh);
            drawCalls++;
            quads += mesh.quadCount();
        }
    }

    /** Draws a mesh with a game's own shader, which sees the texture alone and the vertex colours as they are. */
    public void draw(Mesh mesh, @Nullable Texture texture, int blend, Effect effect) {
        if (mesh.quadCount() > 0) {
            toClipSpace(tree.hierarchy.branch(slot));
            drawTransformed(mesh, texture == null ? tree.textures.white : texture, blend, effect);
        }
    }

    /**
     * Writes the least x and y and the greatest x and y that can show, in the running command's space. Returns false
     * if nothing can, as at scale 0.
     */
    public boolean visibleBounds(float[] bounds) {
        toClipSpace(tree.hierarchy.branch(slot));
        float[] m = transform;
        float determinant = m[0] * m[3] - m[1] * m[2];
        float centreX = (m[2] * m[5] - m[3] * m[4]) / determinant;
        float centreY = (m[1] * m[4] - m[0] * m[5]) / determinant;
        float reachX = (Math.abs(m[3]) + Math.abs(m[2])) / Math.abs(determinant);
        float reachY = (Math.abs(m[1]) + Math.abs(m[0])) / Math.abs(determinant);
        bounds[0] = centreX - reachX;
        bounds[1] = centreY - reachY;
        bounds[2] = centreX + reachX;
        bounds[3] = centreY + reachY;
        return Float.isFinite(bounds[0] + bounds[1] + bounds[2] + bounds[3]);
    }

    /** Returns whether this is drawing into a game's texture, rather than a frame. */
    public boolean isPainting() {
        return targetPage != 0;
    }

    /** Draws what lies under a slot that has a group command. A hidden group has nothing. */
    public void drawGroup(int group) {
        Branch branch = tree.hierarchy.branch(group);
        if (branch.listedInBuild == tree.list.builds) {
            drawBatches(branch.firstBatch, branch.endBatch);
        }
    }

    /**
     * Draws a group only where another would draw or, inverted, only where it would not.
     *
     * @param alphaThreshold the alpha that the stencil's pixels must pass to count; below 0, all of them do
     */
    public void drawClipped(int group, int stencilGroup, boolean inverted, float alphaThreshold) {
        if (isMarking()) {
            drawGroup(group);
            return;
        }
        int depth = stencils.depth();
        stencils.beginMarking(inverted);
        threshold = alphaThreshold;
        drawGroup(stencilGroup);
        threshold = NOT_MARKING;
        stencils.setDepth(depth + 1);
        drawGroup(group);
        stencils.setDepth(depth);
    }

    /** Draws a group into a picture as large as the target, and then draws that with a tint and perhaps a shader. */
    public void drawAsPicture(int group, int blend, int tint, @Nullable Effect effect) {
        if (isMarking()) {
            drawGroup(group);
            return;
        }
        Texture picture = drawIntoScratch(group);
        wholeTarget.clear();
        for (int corner = 0; corner < 4; corner++) {
            int right = corner & 1;
            int top = corner >> 1;
            wholeTarget.vertex(2 * right - 1, 2 * top - 1, right, top, Mesh.color(tint));
        }
        Arrays.fill(transform, 0);
        transform[0] = 1;
        transform[3] = 1;
        if (effect == null) {
            drawTransformed(wholeTarget, picture, blend, Rgba.WHITE);
        } else {
            drawTransformed(wholeTarget, picture, blend, effect);
        }
    }

    /**
     * Draws a group into a picture as large as the target, and then draws a mesh of that in world space. Its texture
     * coordinates come from {@link #pictureU} and {@link #pictureV}.
     */
    public void drawOnMesh(int group, Mesh mesh) {
        Texture picture = drawIntoScratch(group);
        toClipSpace(tree.hierarchy.branch(DrawTree.ROOT));
        drawTransformed(mesh, picture, Blends.NORMAL, Rgba.WHITE);
    }

    /** Returns how far across such a picture an x of the world lies. */
    public float pictureU(float x) {
        return (x * projection[0] + projection[2] + 1) / 2;
    }

    public float pictureV(float y) {
        return (y * projection[1] + projection[3] + 1) / 2;
    }

    /** Starts on the bound framebuffer, in which world space has so many pixels to a point and this origin. */
    void begin(int pixelsWide, int pixelsHigh, float scaleX, float scaleY, float left, float bottom, int targetPage) {
        this.pixelsWide = pixelsWide;
        this.pixelsHigh = pixelsHigh;
        this.targetPage = targetPage;
        projection[0] = 2 * scaleX / pixelsWide;
        projection[1] = 2 * scaleY / pixelsHigh;
        projection[2] = 2 * left / pixelsWide - 1;
        projection[3] = 2 * bottom / pixelsHigh - 1;
        // A command that threw may have left a clip open.
        if (isMarking() || stencils.depth() > 0) {
            threshold = NOT_MARKING;
            stencils.setDepth(0);
        }
        gl.viewport(0, 0, pixelsWide, pixelsHigh);
        gl.disable(Gl.SCISSOR_TEST);
    }

    void drawBatches(int first, int end) {
        DrawList list = tree.list;
        boolean prepared = false;
        boolean smooth = true;
        for (int batch = first; batch < end; batch++) {
            int material = list.batchMaterials[batch];
            if (Paints.isCommand(material)) {
                run(Paints.slotOfCommand(material));
                prepared = false;
            } else if (Paints.pageOf(material) != targetPage) {
                boolean smoothPage = tree.textures.isSmooth(Paints.pageOf(material));
                if (!prepared || smooth != smoothPage) {
                    prepared = true;
                    smooth = smoothPage;
                    gl.bindVertexArray(treeVertexArray);
                    toClipSpace(tree.hierarchy.branch(DrawTree.ROOT));
                    if (!smooth) {
                        breakTies();
                    }
                    use(null);
                }
                int start = batch == 0 ? 0 : list.batchEnds[batch - 1];
                drawQuads(material, start, list.batchEnds[batch] - start);
                quads -= list.batchHoles[batch];
            }
        }
    }

    void endFrame() {
        meshes.endFrame();
        scratch.removeIf(picture -> picture.placement == null);
    }

    void close() {
        meshes.close();
        programs.close();
    }

    private void run(int commandSlot) {
        int outer = slot;
        slot = commandSlot;
        requireNonNull(tree.hierarchy.branch(commandSlot).command).draw(this);
        slot = outer;
    }

    private void drawQuads(int material, int start, int count) {
        gl.bindTexture(Gl.TEXTURE_2D, tree.textures.glTexture(Paints.pageOf(material)));
        Blends.apply(gl, Paints.blendOf(material));
        int offset = start * QuadIndices.PER_QUAD * Integer.BYTES;
        gl.drawElements(Gl.TRIANGLES, count * QuadIndices.PER_QUAD, Gl.UNSIGNED_INT, offset);
        drawCalls++;
        quads += count;
    }

    private void drawTransformed(Mesh mesh, Texture texture, int blend, int tint) {
        Program program = use(mesh.kind);
        meshWasDrawn = false;
        if (mesh.kind == Mesh.Kind.ROUND) {
            gl.uniform4f(program.location("onPage"), 1, 1, 0, 0);
        } else {
            Placement at = tree.textures.bind(gl, texture, false);
            if (at.page.number == targetPage) {
                return;
            }
            gl.uniform4f(program.location("onPage"), at.u(1) - at.u(0), at.v(1) - at.v(0), at.u(0), at.v(0));
        }
        float alpha = (tint & Rgba.ALPHA) / (255f * 255f);
        gl.uniform4f(
                program.location("tint"),
                (tint >>> 24) * alpha,
                (tint >> 16 & 0xff) * alpha,
                (tint >> 8 & 0xff) * alpha,
                255 * alpha);
        drawMesh(mesh, blend);
    }

    private void drawTransformed(Mesh mesh, Texture texture, int blend, Effect effect) {
        if (isMarking()) {
            drawTransformed(mesh, texture, blend, Rgba.WHITE);
            return;
        }
        effects.bind(effect, transform, seconds);
        if (tree.textures.bind(gl, texture, true).page.number != targetPage) {
            drawMesh(mesh, blend);
        }
    }

    private void drawMesh(Mesh mesh, int blend) {
        Blends.apply(gl, blend);
        meshWasDrawn = true;
        drawAlike(mesh);
    }

    private Program use(Mesh.@Nullable Kind kind) {
        Program program = programs.builtIn(kind, isMarking());
        gl.useProgram(program.name);
        gl.uniform4f(program.location("axes"), transform[0], transform[1], transform[2], transform[3]);
        gl.uniform2f(program.location("origin"), transform[4], transform[5]);
        if (isMarking()) {
            gl.uniform1f(program.location("threshold"), threshold);
        }
        return program;
    }

    private void toClipSpace(Branch space) {
        transform[0] = space.a * projection[0];
        transform[1] = space.b * projection[1];
        transform[2] = space.c * projection[0];
        transform[3] = space.d * projection[1];
        transform[4] = space.tx * projection[0] + projection[2];
        transform[5] = space.ty * projection[1] + projection[3];
    }

    private void breakTies() {
        transform[4] -= 2 * TIE_BREAK / pixelsWide;
        transform[5] -= 2 * TIE_BREAK / pixelsHigh;
    }

    private Texture drawIntoScratch(int group) {
        Texture picture = takeScratch();
        int outerFramebuffer = gl.getInteger(Gl.FRAMEBUFFER_BINDING);
        int outerDepth = stencils.depth();
        try {
            tree.textures.paintIntoScratch(gl, picture);
            stencils.setDepth(0);
            gl.clearColor(0, 0, 0, 0);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            drawGroup(group);
        } finally {
            gl.bindFramebuffer(Gl.FRAMEBUFFER, outerFramebuffer);
        }
        stencils.setDepth(outerDepth);
        scratch.add(picture);
        return picture;
    }

    private Texture takeScratch() {
        for (int i = scratch.size() - 1; i >= 0; i--) {
            if (scratch.get(i).width == pixelsWide && scratch.get(i).height == pixelsHigh) {
                return scratch.remove(i);
            }
        }
        return Texture.blank("an effect's picture", pixelsWide, pixelsHigh);
    }

    private boolean isMarking() {
        return !Float.isNaN(threshold);
    }
}
