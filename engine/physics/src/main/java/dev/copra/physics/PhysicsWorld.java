package dev.copra.physics;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.schedule.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Simulates the bodies on and under its owner, in the owner's own space: moving the owner scrolls them all. It steps at
 * a fixed rate after each frame's updates.
 */
@Scriptable(value = "cc", properties = false)
public final class PhysicsWorld extends Component {
    /** What one frame catches up on at most. After a longer stall the simulation falls behind, and not the game. */
    private static final double MAX_CATCH_UP = 0.125;

    private static final int HIGHEST_RATE = 1000;

    final Contacts contacts = new Contacts(this);

    private final Simulation simulation = new Simulation(contacts);
    private final Queries queries = new Queries(simulation);
    private final List<PhysicsJoint> joints = new ArrayList<>();
    private @Nullable DebugDraw debugDraw;
    private int rate = 60;
    private double owed;
    private boolean autoStep = true;
    private boolean interpolating;
    private boolean stepping;
    private boolean queriesStale;

    /** Creates one with the gravity of cocos2d-x, (0, -98). */
    @Create
    public PhysicsWorld() {
        this(new Vec2(0, -98));
    }

    /** Creates one with a gravity in points a second squared. */
    @Create
    public PhysicsWorld(Vec2 gravity) {
        setGravity(gravity);
    }

    /** Returns the gravity in points a second squared. */
    public Vec2 getGravity() {
        return Units.points(simulation.getGravity());
    }

    /** Sets the gravity in points a second squared. */
    public void setGravity(Vec2 gravity) {
        simulation.setGravity(Units.metres(gravity));
    }

    /** Returns how many steps make a second: at first 60. */
    public int getFixedUpdateRate() {
        return rate;
    }

    /** Sets how many steps make a second, from 10 to 1000. */
    public void setFixedUpdateRate(int stepsPerSecond) {
        if (stepsPerSecond < 10 || stepsPerSecond > HIGHEST_RATE) {
            throw new IllegalArgumentException(
                    "The rate must be from 10 to 1000 steps a second, not " + stepsPerSecond + ".");
        }
        rate = stepsPerSecond;
    }

    /** Tells whether it steps with the game's frames. */
    public boolean isAutoStep() {
        return autoStep;
    }

    /** With false, leaves it to the game to call {@link #step}. */
    public void setAutoStep(boolean autoStep) {
        this.autoStep = autoStep;
    }

    /** Tells whether nodes are shown between their bodies' steps. */
    public boolean isInterpolationEnabled() {
        return interpolating;
    }

    /**
     * With true, nodes move smoothly also when frames come faster than steps, as in slow motion. They then trail their
     * bodies by up to a step, except during contacts.
     */
    public void setInterpolationEnabled(boolean enabled) {
        interpolating = enabled;
    }

    /** Lets time pass as a frame does: in whole steps, and by at most an eighth of a second. */
    public void step(float seconds) {
        if (stepping) {
            throw new IllegalStateException("A physics world cannot be stepped from one of its own contacts.");
        }
        Units.notNegative("time", seconds);
        owed += isHeld() ? 0 : Math.min(seconds, MAX_CATCH_UP);
        simulation.getBodies().forEach(Rigid::beginFrame);
        stepping = true;
        try {
            // To the nearest step, so that the jitter of frames at the same rate does not give them 0 and 2 in turn.
            while (owed * rate > 0.5 && !isHeld()) {
                owed -= 1.0 / rate;
                stepOnce();
            }
        } finally {
            stepping = false;
            owed = owed * rate > 0.5 ? 0 : owed;
        }
        if (interpolating) {
            pullAll();
            double ago = Math.min(1, 0.5 - owed * rate);
            simulation
                    .getBodies()
                    .forEach(rigid -> requireNonNull(rigid.body.tether).push(ago));
        }
    }

    /** Returns the bodies of the running nodes, in the order in which they entered. */
    public List<PhysicsBody> getAllBodies() {
        return simulation.getBodies().stream().map(rigid -> rigid.body).collect(Collectors.toList());
    }

    /** Adds a joint, and returns it. It holds from the first step with both bodies here, until one is removed. */
    public <J extends PhysicsJoint> J addJoint(J joint) {
        ((PhysicsJoint) joint).addTo(this);
        joints.add(joint);
        return joint;
    }

    /** Removes a joint, if it is here. */
    public void removeJoint(PhysicsJoint joint) {
        if (joints.remove(joint)) {
            joint.removeFrom(simulation);
        }
    }

    /** Sets what hears each contact once, from either side, after its two nodes; or null for nothing. */
    public void setOnContactCallback(@Nullable Consumer<PhysicsContact> callback) {
        contacts.callback = callback;
    }

    /** Returns the shapes that a line enters, sensors included, nearest first. */
    public List<PhysicsRayHit> rayCast(Vec2 from, Vec2 to) {
        return currentQueries().ray(from, to);
    }

    /** Returns the shapes that overlap a rectangle, sensors included. */
    public List<PhysicsShape> queryRect(Rect rect) {
        return currentQueries().rect(rect);
    }

    /** Returns the shapes that contain a point, sensors included. */
    public List<PhysicsShape> queryPoint(Vec2 point) {
        return queryRect(new Rect(point.x(), point.y(), 0, 0));
    }

    /** Tells whether shapes and joints are outlined. */
    public boolean isDebugDrawEnabled() {
        return debugDraw != null;
    }

    /** Outlines shapes and joints from the next frame on, in a {@code DrawNode} that is added to the owner. */
    public void setDebugDrawEnabled(boolean enabled) {
        if (debugDraw != null) {
            debugDraw.canvas.removeFromParent();
        }
        debugDraw = enabled ? new DebugDraw() : null;
    }

    @Override
    protected void onEnter(Node owner) {
        owner.getService(Scheduler.class).scheduleUpdate(this::update, this, Integer.MAX_VALUE);
        adopt(owner);
    }

    @Override
    protected void onExit(Node owner) {
        owner.getService(Scheduler.class).unscheduleUpdate(this);
        if (getOwner() == null) {
            getAllBodies().forEach(this::remove);
            setDebugDrawEnabled(isDebugDrawEnabled());
        }
    }

    static @Nullable PhysicsWorld above(Node node) {
        for (Node above = node; above != null; above = above.getParent()) {
            PhysicsWorld world = above.getComponent(PhysicsWorld.class);
            if (world != null) {
                return world;
            }
        }
        return null;
    }

    void add(PhysicsBody body, Node node) {
        if (equals(body.world)) {
            return;
        }
        if (body.world != null) {
            body.world.remove(body);
        }
        body.world = this;
        body.tether = new Tether(body.rigid, node, requireNonNull(getOwner()));
        pull(body);
        simulation.addBody(body.rigid);
    }

    void remove(PhysicsBody body) {
        // When the whole world leaves, as under a pushed scene, the joints wait for its return.
        Node owner = getOwner();
        if (owner == null || owner.isRunning()) {
            new ArrayList<>(joints).stream().filter(joint -> joint.holds(body)).forEach(this::removeJoint);
        }
        boolean enabled = body.isEnabled();
        simulation.removeBody(body.rigid);
        simulation.setUpdateRequired(true);
        body.setEnabled(enabled);
        body.world = null;
        body.tether = null;
    }

    void pull(PhysicsBody body) {
        if (requireNonNull(body.tether).pull()) {
            simulation.setUpdateRequired(true);
            queriesStale = true;
        }
    }

    /** Takes in the bodies that were running before this world was added. */
    private void adopt(Node node) {
        PhysicsBody body = node.getComponent(PhysicsBody.class);
        if (body != null && equals(above(node))) {
            add(body, node);
        }
        node.getChildren().stream().filter(Node::isRunning).forEach(this::adopt);
    }

    private void update(float dt) {
        if (autoStep) {
            step(dt);
        }
        Node owner = getOwner();
        if (debugDraw != null && owner != null) {
            pullAll();
            debugDraw.draw(owner, simulation.getBodies(), joints);
        }
    }

    private void stepOnce() {
        pullAll();
        joints.forEach(joint -> joint.attach(simulation));
        List<Rigid> bodies = simulation.getBodies();
        for (Rigid rigid : bodies) {
            rigid.beforeStep();
            requireNonNull(rigid.body.tether).beforeStep();
        }
        simulation.step(1, 1.0 / rate);
        for (Rigid rigid : bodies) {
            rigid.afterStep();
            requireNonNull(rigid.body.tether).afterStep();
        }
        contacts.report();
    }

    private void pullAll() {
        simulation.getBodies().forEach(rigid -> pull(rigid.body));
    }

    private Queries currentQueries() {
        pullAll();
        if (queriesStale) {
            queriesStale = false;
            simulation.getBroadphaseDetector().update();
        }
        return queries;
    }
}
