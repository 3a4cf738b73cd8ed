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
    public final Tints colors = new Tints();

    /** A page's number and a blend in one int: neighbours with the same material share a draw call. */
    int[] materials = new int[0];

    /** The slots whose material has changed since the draw list was brought up to date. */
    final SlotSet rematerialised = new SlotSet();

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
        Placement whole = textures.use(texture == null ? textures.white : texture, false);
        paint(slot, whole, blend, whole.left, whole.top, whole.right, whole.bottom, false);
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
        paint(
                slot,
                placement,
                blend,
                placement.u(left),
                placement.v(top),
                placement.u(right),
                placement.v(bottom),
                rotated);
    }

    private void paint(
            int slot, Placement placement, int blend, float u0, float v0, float u1, float v1, boolean rotated) {
        release(slot);
        placements[slot] = placement;
        setMaterial(slot, placement.page.number << BLEND_BITS | blend);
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

    /** Returns whether a slot is painted with a texture. */
    @SuppressWarnings("ReferenceEquality")
    public boolean shows(int slot, @Nullable Texture texture) {
        Placement placement = placements[slot];
        return placement != null && placement.texture == texture;
    }

    /** Sets a slot's tint, as {@code 0xRRGGBBAA} with straight alpha. */
    public void setColor(int slot, int rgba) {
        colors.set(slot, rgba);
    }

    /** Sets the opacity of a plain quad that has {@linkplain Tints lent} it, and returns false for any other slot. */
    public boolean fade(int slot, int opacity) {
        if (!colors.isLent(slot) || isCommand(materials[slot])) {
            return false;
        }
        colors.set(slot, (colors.get(slot) & Rgba.COLOR) | Rgba.channel(opacity));
        return true;
    }

    void grow(int capacity) {
        materials = Arrays.copyOf(materials, capacity);
        placements = Arrays.copyOf(placements, capacity);
        texCoords.grow(capacity);
        colors.grow(capacity);
        rematerialised.grow(capacity);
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
        if (materials[slot] != material) {
            materials[slot] = material;
            rematerialised.add(slot);
        }
    }
}
