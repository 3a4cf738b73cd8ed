package dev.copra.render.internal;

import dev.copra.platform.internal.Gl;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What each slot's quad is painted with: a region of a texture, a colour and a way of blending. */
public final class Paints {
    /** The material of a slot that draws nothing. */
    static final int NONE = 0;

    private static final int BLEND_BITS = 8;
    private static final int BLEND_MASK = (1 << BLEND_BITS) - 1;

    /** A rectangle in points that ends on a texture's edge can miss it by a float's last bits. */
    private static final float ROUNDING = 1e-5f;

    final GpuArray texCoords = new GpuArray(Gl.ARRAY_BUFFER, 8 * Float.BYTES);
    final GpuArray colors = new GpuArray(Gl.ARRAY_BUFFER, 4 * Integer.BYTES);

    /** A page's number and a blend in one int: neighbours with the same material share a draw call. */
    int[] materials = new int[0];

    boolean materialsChanged;

    private final TextureStore textures;
    private @Nullable Placement[] placements = new Placement[0];

    Paints(TextureStore textures) {
        this.textures = textures;
    }

    /** A command's material is its slot, negated, so that it makes a batch by itself. */
    static boolean isCommand(int material) {
        return material < 0;
    }

    static int slotOfCommand(int material) {
        return -material;
    }

    static int pageOf(int material) {
        return material >> BLEND_BITS;
    }

    static int blendOf(int material) {
        return material & BLEND_MASK;
    }

    /** Paints a slot with all of a texture, or with plain white for null. */
    public void setTexture(int slot, @Nullable Texture texture, int blend) {
        setTexture(slot, texture == null ? textures.white : texture, blend, 0, 0, 1, 1, false);
    }

    /**
     * Paints a slot with a region of a texture, given in fractions of it from the top left.
     *
     * @param blend a code from {@link Blends}
     * @param rotated whether the region holds the picture turned a quarter clockwise
     */
    public void setTexture(
            int slot, Texture texture, int blend, float left, float top, float right, float bottom, boolean rotated) {
        boolean reachesOutside = Math.min(left, top) < -ROUNDING || Math.max(right, bottom) > 1 + ROUNDING;
        Placement placement = textures.use(texture, reachesOutside);
        release(slot);
        placements[slot] = placement;
        setMaterial(slot, placement.page.number << BLEND_BITS | blend);
        float u0 = placement.u(left);
        float v0 = placement.v(top);
        float u1 = placement.u(right);
        float v1 = placement.v(bottom);
        FloatBuffer out = texCoords.floats;
        int at = slot * 8;
        if (rotated) {
            out.put(at, u0).put(at + 1, v0).put(at + 2, u0).put(at + 3, v1);
            out.put(at + 4, u1).put(at + 5, v0).put(at + 6, u1).put(at + 7, v1);
        } else {
            out.put(at, u0).put(at + 1, v1).put(at + 2, u1).put(at + 3, v1);
            out.put(at + 4, u0).put(at + 5, v0).put(at + 6, u1).put(at + 7, v0);
        }
        inset(at, placement, placement.inset());
        texCoords.dirty.add(slot);
    }

    /** Sets a slot's tint, as {@code 0xRRGGBBAA} with straight alpha. */
    public void setColor(int slot, int rgba) {
        int bytes = Mesh.color(rgba);
        int at = slot * 4;
        colors.ints.put(at, bytes).put(at + 1, bytes).put(at + 2, bytes).put(at + 3, bytes);
        colors.dirty.add(slot);
    }

    void grow(int capacity) {
        materials = Arrays.copyOf(materials, capacity);
        placements = Arrays.copyOf(placements, capacity);
        texCoords.grow(capacity);
        colors.grow(capacity);
    }

    void setCommand(int slot) {
        release(slot);
        setMaterial(slot, -slot);
    }

    void close(int slot) {
        release(slot);
        setMaterial(slot, NONE);
    }

    /** Points the quads of textures that have moved at their new places. */
    void followMovedTextures() {
        if (!textures.takeMoved()) {
            return;
        }
        for (int slot = 0; slot < placements.length; slot++) {
            Placement former = placements[slot];
            if (former != null && former.superseded) {
                follow(slot, former, textures.use(former.texture, false));
            }
        }
    }

    private void follow(int slot, Placement former, Placement current) {
        FloatBuffer out = texCoords.floats;
        inset(slot * 8, former, -former.inset());
        for (int at = slot * 8; at < slot * 8 + 8; at += 2) {
            out.put(at, current.u(former.fractionOfWidth(out.get(at))));
            out.put(at + 1, current.v(former.fractionOfHeight(out.get(at + 1))));
        }
        inset(slot * 8, current, current.inset());
        texCoords.dirty.add(slot);
        release(slot);
        placements[slot] = current;
        setMaterial(slot, current.page.number << BLEND_BITS | blendOf(materials[slot]));
    }

    /** Draws a quad's texture coordinates in towards its middle by a part of a texel. */
    private void inset(int quad, Placement placement, float texels) {
        FloatBuffer out = texCoords.floats;
        for (int axis = 0; axis < 2 && texels != 0; axis++) {
            float middle = (out.get(quad + axis) + out.get(quad + 6 + axis)) / 2;
            float step = texels / (axis == 0 ? placement.page.width : placement.page.height);
            for (int at = quad + axis; at < quad + 8; at += 2) {
                out.put(at, out.get(at) + Math.signum(middle - out.get(at)) * step);
            }
        }
    }

    private void release(int slot) {
        Placement placement = placements[slot];
        if (placement != null) {
            placements[slot] = null;
            textures.stopUsing(placement);
        }
    }

    private void setMaterial(int slot, int material) {
        materialsChanged |= materials[slot] != material;
        materials[slot] = material;
    }
}
