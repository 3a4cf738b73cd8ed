package dev.copra.physics;

import dev.copra.math.AffineTransform;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Keeps a body and its node together, through whatever transforms lie between the node and the world's owner. */
final class Tether {
    private final Rigid rigid;
    private final Node node;
    private final Node space;

    // Where the node was last seen. Only a difference from this is the game's doing; the body itself is more exact.
    private @Nullable Vec2 centre;
    private double angle = Double.NaN;

    // How far the latest step moved and turned the body; during a step, where it began.
    private final Vector2 stride = new Vector2();
    private double spin;

    Tether(Rigid rigid, Node node, Node space) {
        this.rigid = rigid;
        this.node = node;
        this.space = space;
    }

    /** Takes over what the game has done to the node or the body, and returns whether there was anything. */
    boolean pull() {
        AffineTransform transform = toSpace(node);
        Vec2 nowCentre = centreBy(transform);
        double nowAngle = angleOf(transform);
        if (!Double.isFinite(nowCentre.x() + nowCentre.y() + nowAngle)) {
            throw new IllegalStateException(
                    node + " has a physics body, so its position must be finite, not " + nowCentre + ".");
        }
        boolean moved = !nowCentre.equals(centre) || nowAngle != angle;
        if (!nowCentre.equals(centre)) {
            rigid.getTransform().setTranslation(Units.metres(nowCentre));
            stride.zero();
        }
        if (nowAngle != angle) {
            rigid.getTransform().setRotation(nowAngle);
            spin = 0;
        }
        centre = nowCentre;
        angle = nowAngle;
        double scaleY = StrictMath.hypot(transform.c(), transform.d());
        rigid.scale(scaleY == 0 ? 0 : determinant(transform) / scaleY, scaleY);
        return rigid.refresh() || moved;
    }

    void beforeStep() {
        stride.set(rigid.getTransform().getTranslationX(), rigid.getTransform().getTranslationY());
        spin = rigid.getTransform().getRotationAngle();
    }

    /** Puts the node where a step has taken the body. */
    void afterStep() {
        stride.negate()
                .add(
                        rigid.getTransform().getTranslationX(),
                        rigid.getTransform().getTranslationY());
        spin = Math.IEEEremainder(rigid.getTransform().getRotationAngle() - spin, 2 * Math.PI);
        push(0);
    }

    /** Puts the node where the body was, a share of the latest step ago. */
    void push(double ago) {
        Node parent = node.getParent();
        if (parent == null || node.equals(space) || rigid.isStatic() || rigid.body.isHeld()) {
            return;
        }
        AffineTransform above = toSpace(parent);
        if (determinant(above) == 0) {
            return;
        }
        double turn = rigid.getTransform().getRotationAngle() - ago * spin - angleOf(toSpace(node));
        if (rigid.rotates || rigid.getAngularVelocity() != 0) {
            float degrees = Units.degrees(Math.IEEEremainder(turn, 2 * Math.PI) * Math.signum(determinant(above)));
            node.setRotationSkew(node.getRotationSkewX() + degrees, node.getRotationSkewY() + degrees);
        }
        Vec2 wanted = above.invert()
                .apply(Units.points(rigid.getTransform().getTranslation().subtract(ago * stride.x, ago * stride.y)));
        node.setPosition(
                wanted.subtract(centreBy(node.getNodeToParentTransform()).subtract(node.getPosition())));
        AffineTransform transform = toSpace(node);
        centre = centreBy(transform);
        angle = angleOf(transform);
    }

    private AffineTransform toSpace(Node from) {
        AffineTransform transform = AffineTransform.IDENTITY;
        for (Node above = from; above != null && !above.equals(space); above = above.getParent()) {
            transform = transform.concat(above.getNodeToParentTransform());
        }
        return transform;
    }

    private Vec2 centreBy(AffineTransform transform) {
        Size size = node.getContentSize();
        return transform.apply(new Vec2(size.width() / 2, size.height() / 2));
    }

    /** Goes by the y axis, so that a character who turns round with a negative x scale stays upright. */
    private static double angleOf(AffineTransform transform) {
        return StrictMath.atan2(-transform.c(), transform.d());
    }

    private static double determinant(AffineTransform transform) {
        return (double) transform.a() * transform.d() - (double) transform.b() * transform.c();
    }
}
