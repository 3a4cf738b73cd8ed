package dev.copra.math;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GeometryTest {
    private static final AffineTransform QUARTER_TURN = new AffineTransform(0, 1, -1, 0, 0, 0);
    private static final AffineTransform DOUBLE_AND_SHIFT = new AffineTransform(2, 0, 0, 2, 10, 0);

    @Test
    void concatAppliesTheReceiverFirstAndInvertUndoesIt() {
        AffineTransform both = QUARTER_TURN.concat(DOUBLE_AND_SHIFT);
        assertThat(both.apply(new Vec2(1, 0))).isEqualTo(new Vec2(10, 2));
        assertThat(both.invert().apply(new Vec2(10, 2))).isEqualTo(new Vec2(1, 0));
    }

    @Test
    void transformedRectangleIsTheUprightBoxAroundIt() {
        assertThat(QUARTER_TURN.apply(new Rect(1, 2, 30, 10))).isEqualTo(new Rect(-12, 1, 10, 30));
    }

    @Test
    void edgesBelongToARectangle() {
        Rect rect = new Rect(0, 0, 10, 10);
        assertThat(rect.containsPoint(new Vec2(10, 0))).isTrue();
        assertThat(rect.containsPoint(new Vec2(10.1f, 0))).isFalse();
        assertThat(rect.intersectsRect(new Rect(10, 10, 5, 5))).isTrue();
        assertThat(rect.intersectsRect(new Rect(0, 11, 5, 5))).isFalse();
        assertThat(rect.unionWithRect(new Rect(-5, 20, 1, 1))).isEqualTo(new Rect(-5, 0, 15, 21));
    }

    @Test
    void zeroHasNoSignAndNoDirection() {
        assertThat(Vec2.ZERO.scale(-1)).isEqualTo(Vec2.ZERO);
        assertThat(Vec2.ZERO.getNormalized()).isEqualTo(Vec2.ZERO);
        assertThat(new Vec2(3, -4).getNormalized()).isEqualTo(new Vec2(0.6f, -0.8f));
    }

    @Test
    void coloursPackWithRedInTheHighestByte() {
        assertThat(Color4B.fromRgba(0xff8000c0)).isEqualTo(new Color4B(255, 128, 0, 192));
        assertThat(new Color4B(255, 128, 0, 192).toRgba()).isEqualTo(0xff8000c0);
    }
}
