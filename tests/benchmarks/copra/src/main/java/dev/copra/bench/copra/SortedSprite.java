package dev.copra.bench.copra;

import dev.copra.render.Texture2D;

/** Moves itself, and keeps in front of the sprites that are higher up. */
final class SortedSprite extends MovingSprite {
    /** Fine enough to give the order of the peer, which compares the floats. */
    private static final int Z_PER_PIXEL = 65_536;

    SortedSprite(Texture2D texture, float speedX, float speedY) {
        super(texture, speedX, speedY);
    }

    @Override
    void move(float dt) {
        super.move(dt);
        setLocalZOrder((int) (-getPositionY() * Z_PER_PIXEL));
    }
}
