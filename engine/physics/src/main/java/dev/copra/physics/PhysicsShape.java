package dev.copra.physics;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Scriptable;
import java.util.List;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.jspecify.annotations.Nullable;

/** A part of a body. Its points are measured from the centre of the node's content, and scale with the node. */
@Scriptable(value = "cc", properties = false)
public abstract class PhysicsShape {
    @Nullable
    PhysicsBody body;

    private PhysicsMaterial material;
    private int category = -1;
    private int collision = -1;
    private int contactTest = -1;
    private int group;
    private int tag;
    private boolean sensor;
    private boolean oneWay;

    PhysicsShape(PhysicsMaterial material) {
        this.material = requireNonNull(material);
    }

    /** Returns the body that it belongs to, or null. */
    public final @Nullable PhysicsBody getBody() {
        return body;
    }

    /** Returns what it is made of. */
    public final PhysicsMaterial getMaterial() {
        return material;
    }

    /** Sets what it is made of. */
    public final void setMaterial(PhysicsMaterial material) {
        this.material = requireNonNull(material);
        if (body != null) {
            body.rigid.invalidate();
        }
    }

    /** Tells whether it only reports contacts. */
    public final boolean isSensor() {
        return sensor;
    }

    /** Makes it report contacts without stopping anything. A sensor adds no mass. */
    public final void setSensor(boolean sensor) {
        this.sensor = sensor;
        setMaterial(material);
    }

    /** Tells whether it is solid only from above. */
    public final boolean isOneWay() {
        return oneWay;
    }

    /** Makes it stop only what lands on its top, and ignore what comes from below or the side. */
    public final void setOneWay(boolean oneWay) {
        this.oneWay = oneWay;
    }

    /** Returns the categories that it belongs to: at first all. */
    public final int getCategoryBitmask() {
        return category;
    }

    /** Sets the categories that it belongs to, a bit for each. */
    public final void setCategoryBitmask(int bitmask) {
        category = bitmask;
    }

    /** Returns the categories that it collides with: at first all. */
    public final int getCollisionBitmask() {
        return collision;
    }

    /** Sets the categories that it collides with. Two shapes collide if each names the other. */
    public final void setCollisionBitmask(int bitmask) {
        collision = bitmask;
    }

    /** Returns the categories whose contacts are reported: at first all, unlike in cocos2d-x. */
    public final int getContactTestBitmask() {
        return contactTest;
    }

    /** Sets the categories whose contacts are reported. A contact is reported if each shape names the other. */
    public final void setContactTestBitmask(int bitmask) {
        contactTest = bitmask;
    }

    /** Returns its group, or 0 for none. */
    public final int getGroup() {
        return group;
    }

    /** Sets its group. Whatever their masks, shapes of one positive group collide, and of one negative group do not. */
    public final void setGroup(int group) {
        this.group = group;
    }

    /** Returns the game's own number for it. */
    public final int getTag() {
        return tag;
    }

    /** Sets a number by which the game can tell it from the body's other shapes. */
    public final void setTag(int tag) {
        this.tag = tag;
    }

    final boolean collidesWith(PhysicsShape other) {
        if (sensor || other.sensor) {
            return false;
        }
        if (group != 0 && group == other.group) {
            return group > 0;
        }
        return (category & other.collision) != 0 && (other.category & collision) != 0;
    }

    final boolean reportsTo(PhysicsShape other) {
        return (category & other.contactTest) != 0 && (other.category & contactTest) != 0;
    }

    /** Returns its convex parts, in metres. A negative scale mirrors them. */
    abstract List<Convex> parts(double scaleX, double scaleY);

    boolean isEdge() {
        return false;
    }

    static PhysicsShape of(BodyFixture fixture) {
        return (PhysicsShape) fixture.getUserData();
    }
}
