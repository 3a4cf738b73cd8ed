package dev.copra.render.internal;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;

/** Fits the design to the frame by a resolution policy. Frame units are the pointer's; pixels may be finer. */
public final class Viewport {
    private int frameWidth;
    private int frameHeight;
    private int pixelsWide;
    private int pixelsHigh;
    private Size wantedDesign;
    private ResolutionPolicy policy = ResolutionPolicy.SHOW_ALL;
    private Size design;
    private Rect visible;
    private float scaleX = 1;
    private float scaleY = 1;
    private int changes;
    private Insets insets = new Insets(0, 0, 0, 0);

    private record Insets(int left, int top, int right, int bottom) {}

    /** Starts with a design as large as the frame. */
    public Viewport(int width, int height) {
        frameWidth = width;
        frameHeight = height;
        pixelsWide = width;
        pixelsHigh = height;
        wantedDesign = new Size(width, height);
        design = wantedDesign;
        visible = new Rect(0, 0, width, height);
    }

    /** Takes a new frame size. A size with a zero in it, as of a minimised window, is ignored. */
    public void setFrame(int width, int height, int pixelsWide, int pixelsHigh) {
        boolean empty = Math.min(width, height) <= 0 || Math.min(pixelsWide, pixelsHigh) <= 0;
        boolean same = width == frameWidth
                && height == frameHeight
                && pixelsWide == this.pixelsWide
                && pixelsHigh == this.pixelsHigh;
        if (!empty && !same) {
            frameWidth = width;
            frameHeight = height;
            this.pixelsWide = pixelsWide;
            this.pixelsHigh = pixelsHigh;
            fit();
        }
    }

    public void setDesign(Size size, ResolutionPolicy policy) {
        wantedDesign = size;
        this.policy = policy;
        fit();
    }

    /** Takes how far notches and system bars reach into the frame, in frame units. */
    public void setInsets(int left, int top, int right, int bottom) {
        Insets given = new Insets(left, top, right, bottom);
        if (!given.equals(insets)) {
            insets = given;
            changes++;
        }
    }

    /** Returns a number that differs after every change. */
    public int changes() {
        return changes;
    }

    public ResolutionPolicy policy() {
        return policy;
    }

    public Size design() {
        return design;
    }

    public int frameWidth() {
        return frameWidth;
    }

    public int frameHeight() {
        return frameHeight;
    }

    public int pixelsWide() {
        return pixelsWide;
    }

    public int pixelsHigh() {
        return pixelsHigh;
    }

    /** Returns frame units per point. */
    public float scaleX() {
        return scaleX;
    }

    public float scaleY() {
        return scaleY;
    }

    /** Returns pixels per point, along the axis that has more. */
    public float pixelScale() {
        return Math.max(scaleX * pixelsWide / frameWidth, scaleY * pixelsHigh / frameHeight);
    }

    /** Returns where in the frame the design's left edge lies. */
    public float left() {
        return (frameWidth - design.width() * scaleX) / 2;
    }

    public float bottom() {
        return (frameHeight - design.height() * scaleY) / 2;
    }

    /** Returns the part of the design that shows. */
    public Rect visible() {
        return visible;
    }

    /** Returns the part of the design that shows clear of the insets. */
    public Rect safe() {
        float left = covered(insets.left(), left(), scaleX, visible.x());
        float right = covered(insets.right(), left(), scaleX, visible.x());
        float top = covered(insets.top(), bottom(), scaleY, visible.y());
        float bottom = covered(insets.bottom(), bottom(), scaleY, visible.y());
        return new Rect(
                visible.x() + left,
                visible.y() + bottom,
                Math.max(0, visible.width() - left - right),
                Math.max(0, visible.height() - top - bottom));
    }

    /** Returns the points of what shows that an inset covers. The design is centred, so both sides count alike. */
    private static float covered(int inset, float designEdge, float scale, float hidden) {
        return inset <= 0 ? 0 : Math.max(0, (inset - designEdge) / scale - hidden);
    }

    private Rect findVisible() {
        if (policy != ResolutionPolicy.NO_BORDER) {
            return new Rect(0, 0, design.width(), design.height());
        }
        float width = Math.min(design.width(), frameWidth / scaleX);
        float height = Math.min(design.height(), frameHeight / scaleY);
        return new Rect((design.width() - width) / 2, (design.height() - height) / 2, width, height);
    }

    /** Maps a pointer, in frame units from the top left, to the design. */
    public Vec2 toDesign(float x, float y) {
        return new Vec2((x - left()) / scaleX, (frameHeight - y - bottom()) / scaleY);
    }

    int barWidthInPixels() {
        return Math.max(0, Math.round(left() * pixelsWide / frameWidth));
    }

    int barHeightInPixels() {
        return Math.max(0, Math.round(bottom() * pixelsHigh / frameHeight));
    }

    private void fit() {
        float byWidth = frameWidth / wantedDesign.width();
        float byHeight = frameHeight / wantedDesign.height();
        scaleX = switch (policy) {
            case EXACT_FIT, FIXED_WIDTH -> byWidth;
            case NO_BORDER -> Math.max(byWidth, byHeight);
            case SHOW_ALL -> Math.min(byWidth, byHeight);
            case FIXED_HEIGHT -> byHeight;
        };
        scaleY = policy == ResolutionPolicy.EXACT_FIT ? byHeight : scaleX;
        design = switch (policy) {
            case FIXED_HEIGHT ->
                new Size(derivedSide(frameWidth, wantedDesign.height(), frameHeight), wantedDesign.height());
            case FIXED_WIDTH ->
                new Size(wantedDesign.width(), derivedSide(frameHeight, wantedDesign.width(), frameWidth));
            case EXACT_FIT, NO_BORDER, SHOW_ALL -> wantedDesign;
        };
        visible = findVisible();
        changes++;
    }

    /** Multiplies before dividing, so that a side which comes out whole is not rounded up past itself. */
    private static float derivedSide(int frameSide, float fixedDesignSide, int fixedFrameSide) {
        return (float) Math.ceil((double) frameSide * fixedDesignSide / fixedFrameSide);
    }
}
