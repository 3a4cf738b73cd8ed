package dev.copra.render.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the textures in use their place on the GPU. Small ones are packed into shared pages, so that sprites of
 * different textures draw in one call. Places are given at once; pixels follow when there is a frame to draw.
 */
final class TextureStore {
    private static final int LARGEST_SHARED_SIDE = 512;

    /** Freeing a painted texture means reading it back, so one that is painted now and then stays for a while. */
    private static final int FRAMES_KEPT_AFTER_PAINTING = 60;

    final Texture white = new Texture("white", new Image(1, 1, ByteBuffer.wrap(new byte[] {-1, -1, -1, -1})));

    /** By number. Number 0 stays empty, because material 0 means nothing to draw. */
    private final List<@Nullable Page> pages = new ArrayList<>(Collections.singletonList(null));

    private final Set<Placement> placements = new LinkedHashSet<>();
    private final Set<Placement> awaitingUpload = new LinkedHashSet<>();
    private final List<Placement> awaitingFreeing = new ArrayList<>();
    private final TextureUploader uploader = new TextureUploader();
    private final List<Placement> borrowed = new ArrayList<>();
    private long frame = 1;
    private boolean moved;

    TextureStore() {
        white.kept = true;
    }

    /**
     * Returns a texture's place, counting one more quad that uses it.
     *
     * @param alone whether the quad reads past the texture's edge, where a shared page holds other pictures
     */
    Placement use(Texture texture, boolean alone) {
        Placement placement = texture.placement;
        if (placement == null) {
            placement = place(texture, alone);
        } else if (!placement.store.equals(this)) {
            throw new IllegalStateException("The texture " + texture + " belongs to another game that is still running."
                    + " Let each game load its own, rather than keeping textures in static fields.");
        } else if (alone && placement.page.shared) {
            placement = move(placement, true);
        }
        placement.readPastEdge |= alone;
        placement.uses++;
        return placement;
    }

    /** Binds a texture for a draw command, which counts as using it until the end of the next frame. */
    Placement bind(Gl gl, Texture texture, boolean alone) {
        Placement placement = borrow(texture, alone, 1);
        upload(gl);
        gl.bindTexture(Gl.TEXTURE_2D, placement.page.texture);
        return placement;
    }

    /** Binds a paintable texture as the framebuffer, and returns its page. */
    Page paintInto(Gl gl, Texture texture) {
        return paintInto(gl, texture, FRAMES_KEPT_AFTER_PAINTING);
    }

    /** Binds as the framebuffer a texture whose picture need not outlast the frame. */
    void paintIntoScratch(Gl gl, Texture texture) {
        paintInto(gl, texture, 1);
    }

    private Page paintInto(Gl gl, Texture texture, int framesKept) {
        Page page = borrow(texture, true, framesKept).page;
        upload(gl);
        Framebuffers.bind(gl, page);
        return page;
    }

    /** Follows a change to how a texture is sampled, or to the picture that its mipmaps are made from. */
    void resample(Placement placement) {
        if (placement.texture.isPaintable()) {
            placement.page.sampling = placement.texture.sampling;
            awaitingUpload.add(placement);
        } else {
            move(placement, false);
        }
    }

    void stopUsing(Placement placement) {
        placement.uses--;
        freeIfIdle(placement);
    }

    boolean isInUse(Texture texture) {
        if (!moved) {
            return texture.placement != null && texture.placement.uses > 0;
        }
        return placements.stream().anyMatch(placement -> placement.texture.equals(texture) && placement.uses > 0);
    }

    /** Gives a texture a new place. Its quads follow before the next frame is drawn. */
    Placement move(Placement former, boolean alone) {
        former.superseded = true;
        moved = true;
        awaitingUpload.remove(former);
        freeIfIdle(former);
        Placement current = place(former.texture, alone || former.readPastEdge);
        current.readPastEdge = former.readPastEdge;
        return current;
    }

    boolean takeMoved() {
        boolean hadMoved = moved;
        moved = false;
        return hadMoved;
    }

    void freeIfIdle(Placement placement) {
        if (placement.isIdle() && !placement.awaitsFreeing) {
            placement.awaitsFreeing = true;
            awaitingFreeing.add(placement);
        }
    }

    long bytes() {
        long bytes = 0;
        for (Page page : pages) {
            if (page != null && page.texture != 0) {
                long level = 4L * page.width * page.height;
                bytes += level + (page.sampling.mipmapped() ? level / 3 : 0) + (page.framebuffer != 0 ? level : 0);
            }
        }
        return bytes;
    }

    boolean isSmooth(int pageNumber) {
        return requireNonNull(pages.get(pageNumber)).sampling.smooth();
    }

    int glTexture(int pageNumber) {
        return requireNonNull(pages.get(pageNumber)).texture;
    }

    void upload(Gl gl) {
        if (awaitingUpload.isEmpty()) {
            return;
        }
        for (Placement placement : awaitingUpload) {
            uploader.upload(gl, placement);
        }
        awaitingUpload.clear();
    }

    /** Frees the places that are still idle at the end of a frame. */
    void freeIdle(@Nullable Gl gl) {
        frame++;
        for (int i = borrowed.size() - 1; i >= 0; i--) {
            Placement placement = borrowed.get(i);
            if (placement.borrowedUntil < frame) {
                placement.borrowedUntil = 0;
                borrowed.remove(i);
                stopUsing(placement);
            }
        }
        for (int i = 0; i < awaitingFreeing.size(); i++) {
            Placement placement = awaitingFreeing.get(i);
            placement.awaitsFreeing = false;
            if (placement.isIdle()) {
                if (gl != null) {
                    keepPainting(gl, placement);
                }
                free(placement, gl);
            }
        }
        awaitingFreeing.clear();
    }

    void freeAll(@Nullable Gl gl) {
        awaitingFreeing.clear();
        borrowed.clear();
        for (Placement placement : new ArrayList<>(placements)) {
            free(placement, gl);
        }
    }

    void keepPaintings(Gl gl) {
        for (Placement placement : placements) {
            keepPainting(gl, placement);
        }
    }

    /** Forgets the GL names of a context that is gone, so that everything is uploaded again. */
    void forgetContext() {
        for (Placement placement : placements) {
            placement.page.texture = 0;
            placement.page.framebuffer = 0;
            placement.texture.paintingLost |= placement.texture.painted;
            placement.texture.painted = false;
            if (!placement.superseded) {
                awaitingUpload.add(placement);
            }
        }
    }

    private static void keepPainting(Gl gl, Placement placement) {
        if (placement.texture.painted) {
            placement.texture.setPainting(read(gl, placement.page));
        }
    }

    /** Reads a page that has storage, leaving the framebuffer as it was. */
    private static Image read(Gl gl, Page page) {
        int bound = gl.getInteger(Gl.FRAMEBUFFER_BINDING);
        Framebuffers.bind(gl, page);
        Image pixels = Framebuffers.read(gl, page.width, page.height);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, bound);
        return pixels;
    }

    private Placement borrow(Texture texture, boolean alone, int frames) {
        Placement placement = use(texture, alone);
        if (placement.borrowedUntil == 0) {
            borrowed.add(placement);
        } else {
            placement.uses--;
        }
        placement.borrowedUntil = Math.max(placement.borrowedUntil, frame + frames);
        return placement;
    }

    private Placement place(Texture texture, boolean alone) {
        boolean shared = !alone
                && !texture.isPaintable()
                && texture.sampling.allowsSharing()
                && Math.max(texture.width, texture.height) <= LARGEST_SHARED_SIDE;
        int border = shared ? 1 : 0;
        int width = texture.width + 2 * border;
        int height = texture.height + 2 * border;
        for (Page page : pages) {
            if (shared && page != null && page.shared && page.sampling.equals(texture.sampling)) {
                ShelfPacker.Spot spot = page.packer.take(width, height);
                if (spot != null) {
                    return register(new Placement(this, texture, page, spot, border));
                }
            }
        }
        Page page = shared
                ? addPage(Page.SHARED_SIDE, Page.SHARED_SIDE, texture.sampling, true)
                : addPage(width, height, texture.sampling, false);
        return register(new Placement(this, texture, page, requireNonNull(page.packer.take(width, height)), border));
    }

    private Placement register(Placement placement) {
        placement.texture.placement = placement;
        placements.add(placement);
        awaitingUpload.add(placement);
        freeIfIdle(placement);
        return placement;
    }

    private Page addPage(int width, int height, Sampling sampling, boolean shared) {
        int number = pages.lastIndexOf(null);
        if (number == 0) {
            number = pages.size();
            pages.add(null);
        }
        Page page = new Page(number, width, height, sampling, shared);
        pages.set(number, page);
        return page;
    }

    private void free(Placement placement, @Nullable Gl gl) {
        if (!placement.superseded) {
            placement.texture.placement = null;
        }
        placements.remove(placement);
        awaitingUpload.remove(placement);
        Page page = placement.page;
        page.packer.free(placement.spot);
        if (page.packer.isEmpty()) {
            pages.set(page.number, null);
            if (gl != null && page.texture != 0) {
                Framebuffers.delete(gl, page);
                gl.deleteTexture(page.texture);
            }
        }
    }
}
