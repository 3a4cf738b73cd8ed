package dev.copra.tilemap;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;

/** Shifts one layer as the view moves, on top of wherever the game puts it. */
final class Parallax {
    private final Node layer;
    private final Vec2 factor;
    private float shiftX;
    private float shiftY;
    private float homeX;
    private float homeY;

    Parallax(Node layer, Vec2 factor) {
        this.layer = layer;
        this.factor = factor;
        homeX = layer.getPositionX();
        homeY = layer.getPositionY();
    }

    /** Takes how far the middle of the view is from the map's parallax origin. */
    void follow(float x, float y) {
        if (layer.getPositionX() != homeX + shiftX) {
            homeX = layer.getPositionX() - shiftX;
        }
        if (layer.getPositionY() != homeY + shiftY) {
            homeY = layer.getPositionY() - shiftY;
        }
        shiftX = (1 - factor.x()) * x;
        shiftY = (1 - factor.y()) * y;
        if (layer.getPositionX() != homeX + shiftX || layer.getPositionY() != homeY + shiftY) {
            layer.setPosition(homeX + shiftX, homeY + shiftY);
        }
    }
}
