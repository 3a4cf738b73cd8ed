package dev.copra.transition;

import dev.copra.math.Rect;
import dev.copra.render.internal.Canvas;
import dev.copra.render.internal.Mesh;
import dev.copra.render.internal.Rgba;

/** The screen's picture on a card that turns about its middle, seen in perspective. */
final class Card {
    /** A texture lies flat within each cell, so it takes many for straight lines to stay straight. */
    private static final int CELLS = 24;

    /** The eye's distance in diagonals of the card. Above a half, no corner can reach it. */
    private static final float EYE = 1.2f;

    private static final int WHITE = Mesh.color(Rgba.WHITE);

    private final Mesh mesh = new Mesh(Mesh.Kind.TEXTURED);
    private Rect face = Rect.ZERO;
    private TransitionFlip.Axis axis = TransitionFlip.Axis.UPRIGHT;
    private float cosine = 1;
    private float sine;
    private float zoom = 1;

    /** At a positive angle, in radians, the right or upper side is the nearer. */
    void pose(Rect face, TransitionFlip.Axis axis, double angle, float zoom) {
        this.face = face;
        this.axis = axis;
        this.zoom = zoom;
        cosine = (float) Math.cos(angle);
        sine = (float) Math.sin(angle);
    }

    void draw(Canvas canvas, int scene) {
        float eye = EYE * (float) Math.hypot(face.width(), face.height());
        mesh.clear();
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            for (int corner = 0; corner < 4; corner++) {
                int column = cell % CELLS + (corner & 1);
                int row = cell / CELLS + (corner >> 1);
                addVertex(
                        canvas,
                        face.width() * (column / (float) CELLS - 0.5f),
                        face.height() * (row / (float) CELLS - 0.5f),
                        eye);
            }
        }
        canvas.drawOnMesh(scene, mesh);
    }

    /** Takes a point from the middle of the card. */
    private void addVertex(Canvas canvas, float x, float y, float eye) {
        float fromAxis = x * axis.x + y * axis.y;
        float pulledIn = fromAxis * (1 - cosine);
        float scale = zoom * eye / (eye - zoom * fromAxis * sine);
        mesh.vertex(
                face.getMidX() + (x - pulledIn * axis.x) * scale,
                face.getMidY() + (y - pulledIn * axis.y) * scale,
                canvas.pictureU(face.getMidX() + x),
                canvas.pictureV(face.getMidY() + y),
                WHITE);
    }
}
