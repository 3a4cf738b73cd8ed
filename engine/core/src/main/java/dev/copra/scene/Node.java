package dev.copra.scene;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Create;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.event.EventListener;
import dev.copra.event.Touch;
import dev.copra.event.internal.ListenerSet;
import dev.copra.math.AffineTransform;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Rgba;
import dev.copra.render.internal.Shape;
import dev.copra.scene.internal.Cue;
import dev.copra.scene.internal.Moment;
import dev.copra.scene.internal.Space;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Staged;
import dev.copra.scene.internal.TypeName;
import dev.copra.scene.internal.Visual;
import dev.copra.schedule.Scheduler;
import dev.copra.schedule.TickCallback;
import dev.copra.schedule.internal.Agenda;
import dev.copra.schedule.internal.Timing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thing in the scene graph: it has a place, children, actions, timers and listeners, and draws nothing itself.
 *
 * <p>The origin is at the bottom left, y points up, and angles are degrees clockwise. Children are placed from their
 * parent's bottom-left corner. A subclass marked {@code @GameNode} gets its behaviour from annotated hooks; there is
 * nothing to override. Once a node is in the running scene, only the game's thread may use it.
 *
 * <p>Any callback may add and remove nodes, actions, timers and listeners: what is removed never fires again, and what
 * is added does not disturb the pass in progress.
 */
@Scriptable(value = "cc", properties = false)
public class Node extends Staged {
    /** The tag of a node that has none. */
    public static final int INVALID_TAG = -1;

    final NodeHooks hooks = WiringLoader.hooksOf(getClass());
    final @Nullable Visual visual;

    // Kept by Tree and ChildList.
    int slot;

    @Nullable
    Node parent;

    @Nullable
    Node previousSibling;

    @Nullable
    Node nextSibling;

    @Nullable
    ChildList children;

    int localZ;
    long arrival;
    int removals;
    boolean protectedChild;
    boolean departing;

    // Kept by Transforms, and stale while the node is on a stage.
    float @Nullable [] shape;
    boolean keepsShape;
    float x;
    float y;

    // Kept by Cascade.
    int rgba = Rgba.WHITE;
    int displayedRgba = Rgba.WHITE;
    int cascadeMask;
    boolean held;

    // Kept by Lifecycle.
    Lifecycle.Phase phase = Lifecycle.Phase.OUT;
    boolean ready;
    boolean cleanedUp;

    @Nullable
    NodeWork work;

    @Nullable
    NodeExtras extras;

    float width;
    float height;
    float anchorX;
    float anchorY;

    /** Made when it is asked for, so that a label can change its size every frame and allocate nothing. */
    private @Nullable Size contentSize = Size.ZERO;

    private boolean visible = true;
    private boolean treePaused;
    private int tag = INVALID_TAG;

    /** Kept by Tree. Last, and so in one cache line with the fields that a subclass's update reads. */
    @Nullable
    Stage stage;

    /** Creates a node of no size at the origin. */
    @Create
    public Node() {
        this(null);
    }

    /** For the engine's nodes that draw something. */
    protected Node(@Nullable Visual visual) {
        this.visual = visual;
    }

    // Position and shape

    /** Returns where the anchor lies in the parent. */
    public final Vec2 getPosition() {
        return new Vec2(getPositionX(), getPositionY());
    }

    /** Returns the x of the position. */
    public final float getPositionX() {
        return stage == null ? x : stage.poses.x(slot);
    }

    /** Returns the y of the position. */
    public final float getPositionY() {
        return stage == null ? y : stage.poses.y(slot);
    }

    /** Sets where the anchor lies in the parent. */
    public final void setPosition(float x, float y) {
        if (stage == null) {
            this.x = x;
            this.y = y;
        } else {
            stage.thread.check();
            stage.poses.setPosition(slot, x, y);
        }
    }

    /** Sets where the anchor lies in the parent. */
    public final void setPosition(Vec2 position) {
        setPosition(position.x(), position.y());
    }

    /** Sets the x of the position. */
    public final void setPositionX(float x) {
        setPosition(x, getPositionY());
    }

    /** Sets the y of the position. */
    public final void setPositionY(float y) {
        setPosition(getPositionX(), y);
    }

    /** Returns the turn about the anchor; that of {@link #getRotationSkewX} if the axes are turned apart. */
    public final float getRotation() {
        return getRotationSkewX();
    }

    /** Sets the turn about the anchor, in degrees clockwise. */
    public final void setRotation(float degrees) {
        setRotationSkew(degrees, degrees);
    }

    /** Returns the turn of the upright edges. */
    public final float getRotationSkewX() {
        return Transforms.get(this, Shape.ROTATION_X);
    }

    /** Returns the turn of the level edges. */
    public final float getRotationSkewY() {
        return Transforms.get(this, Shape.ROTATION_Y);
    }

    /** Turns the upright edges and the level edges by angles of their own. */
    public final void setRotationSkew(float degreesX, float degreesY) {
        Transforms.setPair(this, Shape.ROTATION_X, degreesX, degreesY);
    }

    /** Turns the upright edges alone. */
    public final void setRotationSkewX(float degrees) {
        setRotationSkew(degrees, getRotationSkewY());
    }

    /** Turns the level edges alone. */
    public final void setRotationSkewY(float degrees) {
        setRotationSkew(getRotationSkewX(), degrees);
    }

    /** Returns the scale; that of {@link #getScaleX} if the two differ. */
    public final float getScale() {
        return getScaleX();
    }

    /** Returns the scale across. */
    public final float getScaleX() {
        return Transforms.get(this, Shape.SCALE_X);
    }

    /** Returns the scale upwards. */
    public final float getScaleY() {
        return Transforms.get(this, Shape.SCALE_Y);
    }

    /** Scales the node and its children about the anchor. */
    public final void setScale(float scale) {
        setScale(scale, scale);
    }

    /** Scales the node and its children about the anchor; a negative scale mirrors them. */
    public final void setScale(float scaleX, float scaleY) {
        Transforms.setPair(this, Shape.SCALE_X, scaleX, scaleY);
    }

    /** Sets the scale across. */
    public final void setScaleX(float scale) {
        setScale(scale, getScaleY());
    }

    /** Sets the scale upwards. */
    public final void setScaleY(float scale) {
        setScale(getScaleX(), scale);
    }

    /** Returns the slant of the upright edges. */
    public final float getSkewX() {
        return Transforms.get(this, Shape.SKEW_X);
    }

    /** Returns the slant of the level edges. */
    public final float getSkewY() {
        return Transforms.get(this, Shape.SKEW_Y);
    }

    /** Slants the node so that its top slides right, in degrees. */
    public final void setSkewX(float degrees) {
        Transforms.setPair(this, Shape.SKEW_X, degrees, getSkewY());
    }

    /** Slants the node so that its right side slides up, in degrees. */
    public final void setSkewY(float degrees) {
        Transforms.setPair(this, Shape.SKEW_X, getSkewX(), degrees);
    }

    /** Returns the anchor, in fractions of the content size. */
    public final Vec2 getAnchorPoint() {
        return new Vec2(anchorX, anchorY);
    }

    /** Returns the anchor, in points from the bottom-left corner. */
    public final Vec2 getAnchorPointInPoints() {
        return new Vec2(anchorX * width, anchorY * height);
    }

    /** Sets the point that the node is placed by and turns about: (0, 0) is bottom left, (1, 1) top right. */
    public final void setAnchorPoint(float x, float y) {
        checkThread();
        anchorX = x;
        anchorY = y;
        Transforms.followPivot(this);
    }

    /** Sets the point that the node is placed by and turns about. */
    public final void setAnchorPoint(Vec2 anchor) {
        setAnchorPoint(anchor.x(), anchor.y());
    }

    /** Returns whether the position is that of the bottom-left corner, as for scenes and layers. */
    public final boolean isIgnoreAnchorPointForPosition() {
        return Transforms.get(this, Shape.PLACED_BY_CORNER) != 0;
    }

    /** Sets whether the position is that of the bottom-left corner. The node still turns about its anchor. */
    public final void setIgnoreAnchorPointForPosition(boolean ignore) {
        Transforms.setPlacedByCorner(this, ignore);
    }

    /** Returns the size before scaling. */
    public final Size getContentSize() {
        if (contentSize == null) {
            contentSize = new Size(width, height);
        }
        return contentSize;
    }

    /** Sets the size before scaling. */
    public final void setContentSize(float width, float height) {
        checkThread();
        if (width != this.width || height != this.height) {
            this.width = width;
            this.height = height;
            contentSize = null;
            Transforms.followPivot(this);
        }
        if (visual != null) {
            visual.setSize(width, height);
        }
    }

    /** Sets the size before scaling. */
    public final void setContentSize(Size size) {
        setContentSize(size.width(), size.height());
        contentSize = size;
    }

    // Coordinate spaces

    /** Returns the upright box around the node in its parent, without its children. */
    public final Rect getBoundingBox() {
        return getNodeToParentTransform().apply(Transforms.contentBox(this));
    }

    /** Returns the mapping from this node's space to its parent's. */
    public final AffineTransform getNodeToParentTransform() {
        return Transforms.toParent(this);
    }

    /** Returns the mapping from the parent's space to this node's. */
    public final AffineTransform getParentToNodeTransform() {
        return getNodeToParentTransform().invert();
    }

    /** Returns the mapping from this node's space to the design's. */
    public final AffineTransform getNodeToWorldTransform() {
        return Transforms.toWorld(this);
    }

    /** Returns the mapping from the design's space to this node's. */
    public final AffineTransform getWorldToNodeTransform() {
        return getNodeToWorldTransform().invert();
    }

    /** Maps a point of the design to this node's space, from its bottom-left corner. */
    public final Vec2 convertToNodeSpace(Vec2 worldPoint) {
        return getWorldToNodeTransform().apply(worldPoint);
    }

    /** Maps a point of this node, from its bottom-left corner, to the design. */
    public final Vec2 convertToWorldSpace(Vec2 nodePoint) {
        return getNodeToWorldTransform().apply(nodePoint);
    }

    /** Maps a point of the design to this node's space, from its anchor. */
    public final Vec2 convertToNodeSpaceAR(Vec2 worldPoint) {
        return convertToNodeSpace(worldPoint).subtract(getAnchorPointInPoints());
    }

    /** Maps a point of this node, from its anchor, to the design. */
    public final Vec2 convertToWorldSpaceAR(Vec2 nodePoint) {
        return convertToWorldSpace(nodePoint.add(getAnchorPointInPoints()));
    }

    /** Returns where a touch is in this node's space. */
    public final Vec2 convertTouchToNodeSpace(Touch touch) {
        return convertToNodeSpace(touch.getLocation());
    }

    /**
     * Returns whether a point of the design is inside this node's box and that of any scroll view around it, and the node
     * and its ancestors are visible.
     */
    public final boolean hitTest(Vec2 worldPoint) {
        return Transforms.hits(this, worldPoint);
    }

    // Appearance

    /** Returns whether the node is drawn, as far as it has a say itself. */
    public final boolean isVisible() {
        return visible;
    }

    /** Shows or hides the node and its children. Hidden nodes go on running. */
    public final void setVisible(boolean visible) {
        checkThread();
        if (stage != null && visible != this.visible) {
            stage.tree.setVisible(slot, visible);
        }
        this.visible = visible;
    }

    /** Returns the node's own tint. */
    public final Color3B getColor() {
        return Color4B.fromRgba(rgba).rgb();
    }

    /** Returns the tint that is drawn: its own, times its parent's if that cascades. */
    public final Color3B getDisplayedColor() {
        return Color4B.fromRgba(displayedRgba).rgb();
    }

    /** Sets the tint that the node's picture is multiplied by. */
    public final void setColor(Color3B color) {
        setColor(color.r(), color.g(), color.b());
    }

    /** Sets the tint from channels of 0 to 255. A value past either end counts as that end. */
    public final void setColor(int red, int green, int blue) {
        setRgba(Rgba.channel(red) << 24 | Rgba.channel(green) << 16 | Rgba.channel(blue) << 8 | getOpacity());
    }

    /** Returns the node's own opacity, from 0 to 255. */
    public final int getOpacity() {
        return Cascade.opacity(this, rgba);
    }

    /** Returns the opacity that is drawn: its own, times its parent's if that cascades. */
    public final int getDisplayedOpacity() {
        return Cascade.opacity(this, displayedRgba);
    }

    /** Sets the opacity, from 0 for clear to 255 for solid. A value past either end counts as that end. */
    public final void setOpacity(int opacity) {
        setRgba((rgba & Rgba.COLOR) | Rgba.channel(opacity));
    }

    /** Returns whether children take on this node's colour; at first they do not. */
    public final boolean isCascadeColorEnabled() {
        return (cascadeMask & Rgba.COLOR) != 0;
    }

    /** Sets whether children take on this node's colour. */
    public final void setCascadeColorEnabled(boolean enabled) {
        setCascade(Rgba.COLOR, enabled);
    }

    /** Returns whether children take on this node's opacity; at first they do not. */
    public final boolean isCascadeOpacityEnabled() {
        return (cascadeMask & Rgba.ALPHA) != 0;
    }

    /** Sets whether children take on this node's opacity. */
    public final void setCascadeOpacityEnabled(boolean enabled) {
        setCascade(Rgba.ALPHA, enabled);
    }

    // Identity

    /** Returns the number by which the parent finds this node. */
    public final int getTag() {
        return tag;
    }

    /** Sets the number by which the parent finds this node. */
    public final void setTag(int tag) {
        this.tag = tag;
    }

    /** Returns the name by which the parent finds this node; at first it is empty. */
    public final String getName() {
        return extras == null ? "" : extras.name;
    }

    /** Sets the name by which the parent, and a test, finds this node. */
    public final void setName(String name) {
        if (!requireNonNull(name, "A node's name cannot be null; use \"\" for none.")
                .equals(getName())) {
            extras().name = name;
        }
    }

    /** Returns what the game attached to this node. */
    public final @Nullable Object getUserData() {
        return extras == null ? null : extras.userData;
    }

    /** Attaches anything to this node. */
    public final void setUserData(@Nullable Object userData) {
        extras().userData = userData;
    }

    // The tree

    /** Returns the parent, or null. */
    public final @Nullable Node getParent() {
        return parent;
    }

    /** Returns the scene at the root of this node's tree, or null. */
    public final @Nullable Scene getScene() {
        return Tree.rootOf(this) instanceof Scene scene ? scene : null;
    }

    /** Returns the children from back to front. The list never changes, so it is safe to walk while removing them. */
    public final List<Node> getChildren() {
        checkThread();
        ChildList list = holder().children;
        return list == null ? List.of() : list.asList();
    }

    /** Returns how many children there are. */
    public final int getChildrenCount() {
        ChildList list = holder().children;
        return list == null ? 0 : list.count();
    }

    /** Returns the backmost child with a tag, or null. */
    public final @Nullable Node getChildByTag(int tag) {
        ChildList list = holder().children;
        return list == null ? null : list.withTag(tag);
    }

    /** Returns the backmost child with a name, or null. */
    public final @Nullable Node getChildByName(String name) {
        ChildList list = holder().children;
        return list == null ? null : list.withName(name);
    }

    /**
     * Adds a child in front of those with the same z. If this node is running, the child enters at once.
     *
     * @throws IllegalStateException if the child already has a parent, or this node lies under it
     */
    public final void addChild(Node child) {
        addChild(child, child.localZ);
    }

    /** Adds a child with a z order. */
    public final void addChild(Node child, int localZOrder) {
        addChild(child, localZOrder, child.tag, child.getName());
    }

    /** Adds a child with a z order and a tag. */
    public final void addChild(Node child, int localZOrder, int tag) {
        addChild(child, localZOrder, tag, child.getName());
    }

    /** Adds a child with a z order and a name. */
    public final void addChild(Node child, int localZOrder, String name) {
        addChild(child, localZOrder, child.tag, name);
    }

    /** Removes a child with cleanup, which drops its actions and timers. Any other node is left alone. */
    public final void removeChild(Node child) {
        removeChild(child, true);
    }

    /** Removes a child. Without cleanup, its actions and timers go on when it is added again. */
    public final void removeChild(Node child, boolean cleanup) {
        checkThread();
        if (equals(child.parent)) {
            Tree.remove(this, child, cleanup);
        } else if (!holder().equals(this)) {
            holder().removeChild(child, cleanup);
        }
    }

    /** Removes the backmost child with a tag, if there is one, with cleanup. */
    public final void removeChildByTag(int tag) {
        removeIfAny(getChildByTag(tag));
    }

    /** Removes the backmost child with a name, if there is one, with cleanup. */
    public final void removeChildByName(String name) {
        removeIfAny(getChildByName(name));
    }

    /** Removes every child, with cleanup. */
    public final void removeAllChildren() {
        removeAllChildrenWithCleanup(true);
    }

    /** Removes every child. */
    public final void removeAllChildrenWithCleanup(boolean cleanup) {
        for (Node child : getChildren()) {
            removeChild(child, cleanup);
        }
    }

    /** Leaves the parent, if there is one, with cleanup. The node can be added again. */
    public final void removeFromParent() {
        removeFromParentAndCleanup(true);
    }

    /** Leaves the parent, if there is one. */
    public final void removeFromParentAndCleanup(boolean cleanup) {
        if (parent != null) {
            parent.removeChild(this, cleanup);
        }
    }

    /** Returns the order among its siblings. */
    public final int getLocalZOrder() {
        return localZ;
    }

    /** Sets the order among its siblings: greater is in front, and below 0 is behind the parent. */
    public final void setLocalZOrder(int localZOrder) {
        checkThread();
        if (localZOrder != localZ) {
            Tree.reorder(this, localZOrder);
        }
    }

    /** Gives a child a z order, and puts it in front of the others that have it, even if it had it before. */
    public final void reorderChild(Node child, int localZOrder) {
        checkThread();
        if (!holder().equals(child.parent)) {
            throw new IllegalArgumentException(
                    "Cannot reorder " + child + ": it is not a child of " + this + ". Use its own setLocalZOrder.");
        }
        Tree.reorder(child, localZOrder);
    }

    /** Returns the order within the whole scene. */
    public final float getGlobalZOrder() {
        return extras == null ? 0 : extras.globalZ;
    }

    /** Sets the order within the whole scene, which counts before the tree's. Children do not inherit it. */
    public final void setGlobalZOrder(float globalZOrder) {
        checkThread();
        if (Float.isNaN(globalZOrder)) {
            throw new IllegalArgumentException("The global z order of " + this + " must be a number, not NaN.");
        }
        if (stage != null && globalZOrder != getGlobalZOrder()) {
            stage.tree.setGlobalZ(slot, globalZOrder);
            stage.events.nodesReordered();
        }
        extras().globalZ = globalZOrder;
    }

    // Life

    /** Returns whether the node is between its entry and its exit. */
    public final boolean isRunning() {
        return phase != Lifecycle.Phase.OUT;
    }

    /** Sets what to do after the {@code @OnEnter} hooks, for a node that has no class of its own. */
    public final void setOnEnterCallback(@Nullable Runnable callback) {
        setCallback(Moment.ENTER, callback);
    }

    /** Sets what to do after the {@code @OnEnterTransitionDidFinish} hooks. */
    public final void setOnEnterTransitionDidFinishCallback(@Nullable Runnable callback) {
        setCallback(Moment.ENTER_TRANSITION_DID_FINISH, callback);
    }

    /** Sets what to do after the {@code @OnExitTransitionDidStart} hooks. */
    public final void setOnExitTransitionDidStartCallback(@Nullable Runnable callback) {
        setCallback(Moment.EXIT_TRANSITION_DID_START, callback);
    }

    /** Sets what to do after the {@code @OnExit} hooks. */
    public final void setOnExitCallback(@Nullable Runnable callback) {
        setCallback(Moment.EXIT, callback);
    }

    /** Sets what to do after the {@code @OnCleanup} hooks. */
    public final void setOnCleanupCallback(@Nullable Runnable callback) {
        setCallback(Moment.CLEANUP, callback);
    }

    /** Holds this node's own actions, updates, timers and listeners, until {@link #resume} or its next entry. */
    public final void pause() {
        work().setPaused(true);
    }

    /** Undoes {@link #pause}. */
    public final void resume() {
        work().setPaused(false);
    }

    /**
     * Holds the actions, updates, timers and input of this node and all under it, later children included, until
     * {@link #resumeTree}. They are still drawn, and still hear the game's own events.
     */
    public final void pauseTree() {
        setTreePaused(true);
    }

    /** Undoes {@link #pauseTree}. A part of the tree that was paused on its own stays so. */
    public final void resumeTree() {
        setTreePaused(false);
    }

    /** Returns whether {@link #pauseTree} was called on this very node, and not undone. */
    public final boolean isTreePaused() {
        return treePaused;
    }

    /** Returns one of the game's services, for code that is not a hook and cannot take it as a parameter. */
    @Hidden
    public final <S> S getService(Class<S> type) {
        return stageOrCurrent().services.get(type);
    }

    // Components

    /** Attaches a component that has no owner yet, and returns it. It stays through exits and cleanup. */
    public final <C extends Component> C addComponent(C component) {
        work().components().add(component);
        return component;
    }

    /** Detaches a component, if it is this node's. */
    public final void removeComponent(Component component) {
        work().components().remove(component);
    }

    /** Returns the first component of a type, or null. */
    @Hidden
    public final <C extends Component> @Nullable C getComponent(Class<C> type) {
        return work == null || work.components == null ? null : work.components.find(type);
    }

    // Actions

    /**
     * Starts an action, and returns it. It takes its starting values now, and advances while this node is running.
     *
     * @throws IllegalStateException if the action is running on another node
     */
    public final <A extends Action> A runAction(A action) {
        work().actions().add(action);
        return action;
    }

    /** Stops an action of this node where it is. */
    public final void stopAction(@Nullable Action action) {
        work().actions().remove(action);
    }

    /** Stops the first action with a tag, if there is one. */
    public final void stopActionByTag(int tag) {
        stopAction(getActionByTag(tag));
    }

    /** Stops every action with a tag. */
    public final void stopAllActionsByTag(int tag) {
        work().actions().removeIf(action -> action.getTag() == tag);
    }

    /** Stops every action. */
    public final void stopAllActions() {
        work().actions().removeIf(action -> true);
    }

    /** Returns the first action with a tag, or null. */
    public final @Nullable Action getActionByTag(int tag) {
        return work == null ? null : work.actions().findByTag(tag);
    }

    /** Returns how many actions this node has; a sequence counts as one. */
    public final int getNumberOfRunningActions() {
        return work == null ? 0 : work.actions().count();
    }

    // Updates and timers

    /** Starts the {@code @OnUpdate} hooks again after {@link #unscheduleUpdate}. */
    public final void scheduleUpdate() {
        work().scheduleUpdateHooks();
    }

    /** Calls back every frame, in place of the node's earlier update callback. */
    public final void scheduleUpdate(TickCallback callback) {
        scheduleUpdateWithPriority(callback, 0);
    }

    /** Calls back every frame; lower priorities run first. */
    public final void scheduleUpdateWithPriority(TickCallback callback, int priority) {
        work().agenda().setUpdateCallback(callback, priority);
    }

    /** Stops the update callback and the {@code @OnUpdate} hooks. */
    public final void unscheduleUpdate() {
        work().agenda().removeUpdates();
    }

    /** Calls back every so many seconds, in place of the node's timer with the same key. */
    public final void schedule(TickCallback callback, float interval, String key) {
        schedule(callback, interval, Scheduler.REPEAT_FOREVER, 0, key);
    }

    /**
     * Starts a timer, in place of the node's timer with the same key.
     *
     * @param interval seconds between calls, or 0 for every frame
     * @param repeat how many calls follow the first, or {@link Scheduler#REPEAT_FOREVER}
     * @param delay seconds until the first call, or 0 for one interval
     */
    public final void schedule(TickCallback callback, float interval, int repeat, float delay, String key) {
        work().agenda().schedule(key, callback, Agenda.CALLBACK, new Timing(interval, repeat, delay));
    }

    /** Calls back once after a delay, in place of the node's timer with the same key. */
    public final void scheduleOnce(TickCallback callback, float delay, String key) {
        schedule(callback, 0, 0, delay, key);
    }

    /** Calls back once after a delay. */
    public final void scheduleOnce(TickCallback callback, float delay) {
        work().agenda().schedule(new Object(), callback, Agenda.CALLBACK, new Timing(0, 0, delay));
    }

    /** Returns whether a timer is scheduled. The key of an {@code @Every} hook is its method's name. */
    public final boolean isScheduled(String key) {
        return work().agenda().isScheduled(key);
    }

    /** Stops a timer, if there is one. An {@code @Every} hook stays stopped until it is rescheduled or cleaned up. */
    public final void unschedule(String key) {
        work().agenda().unschedule(key);
    }

    /**
     * Restarts a timer, or an {@code @Every} hook that has stopped, with another interval.
     *
     * @throws IllegalArgumentException if the key names neither
     */
    public final void reschedule(String key, float interval) {
        work().reschedule(key, interval);
    }

    /** Stops every update and timer, those of hooks included. */
    public final void unscheduleAllCallbacks() {
        work().agenda().clear();
    }

    // Events

    /** Gives this node a listener, which hears while the node is running: nodes in front hear first. */
    public final void addEventListener(EventListener listener) {
        work().listeners().add(listener, 0);
    }

    /** Takes a listener from this node, if it has it. */
    public final void removeEventListener(EventListener listener) {
        if (work().listeners().contains(listener)) {
            ListenerSet.remove(listener);
        }
    }

    /** Delivers an object at once to every running {@code @OnEvent} hook that takes its type. */
    public final void post(Object event) {
        stageOrCurrent().events.post(event);
    }

    /** Returns the class's name, with the node's name or tag if it has one. */
    @Override
    public String toString() {
        String type = TypeName.of(this);
        String name = getName();
        return type + (name.isEmpty() ? "" : " \"" + name + "\"") + (tag == INVALID_TAG ? "" : " #" + tag);
    }

    /** Returns whether the other is this very node. The engine relies on that, so it cannot be changed. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    /**
     * Adds a child that is a part of this node's own look. It runs and draws like any other, but {@link #getChildren},
     * the lookups by tag and name and {@link #removeAllChildren} pass it over. {@link #removeFromParent} removes it.
     */
    protected final void addProtectedChild(Node child, int localZOrder) {
        checkThread();
        Tree.checkCanAdd(this, child);
        child.protectedChild = true;
        child.localZ = localZOrder;
        Tree.add(this, child);
    }

    /** Has the methods that add, find and remove children act on a node further down, such as one that scrolls. */
    protected final void keepChildrenIn(Node holder) {
        extras().childHolder = holder;
    }

    /** For the engine: writes a, b, c, d, tx and ty of this node's mapping to a space, using the spare array. */
    protected final void writeTransform(Space space, float[] matrix, float[] spare) {
        Transforms.write(this, space, matrix, spare);
    }

    @Override
    protected final void follow(Cue cue, Stage stage) {
        Lifecycle.follow(this, cue, stage);
    }

    @Override
    protected final Agenda agendaOn(Stage stage) {
        return work().agenda();
    }

    @Override
    protected final int slotOn(Stage stage) {
        return slot;
    }

    @Override
    protected final int compareDepth(Staged other) {
        return DepthOrder.backToFront((Node) other, this);
    }

    /** Lets the node classes of this package act on a child before it enters. */
    void adopt(Node child) {}

    @Override
    protected final void runContactHooks(Object contact, Stage stage) {
        for (int i = 0; i < hooks.contacts.size() && isRunning(); i++) {
            hooks.contacts.get(i).hook().call(this, contact, stage.services);
        }
    }

    final void checkThread() {
        if (stage != null) {
            stage.thread.check();
        }
    }

    final Stage stageOrCurrent() {
        checkThread();
        return stage != null ? stage : Stage.current();
    }

    final NodeWork work() {
        checkThread();
        if (work == null) {
            work = new NodeWork(this);
            if (stage != null && isRunning()) {
                work.start(stage);
            }
        }
        return work;
    }

    final @Nullable Node firstChild() {
        return children == null ? null : children.first();
    }

    final Node[] childrenInOrderAdded() {
        return children == null ? ChildList.NONE : children.inOrderAdded();
    }

    final Node[] childrenInDrawingOrder() {
        return children == null ? ChildList.NONE : children.inDrawingOrder();
    }

    /** Takes the design's size and the anchor of a scene or a layer. */
    final void coverDesign() {
        setIgnoreAnchorPointForPosition(true);
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(Stage.current().viewport.design());
    }

    private void addChild(Node child, int localZOrder, int tag, String name) {
        checkThread();
        Tree.checkCanAdd(this, child);
        child.setName(name);
        child.tag = tag;
        child.localZ = localZOrder;
        Tree.add(holder(), child);
    }

    private Node holder() {
        return extras == null || extras.childHolder == null ? this : extras.childHolder;
    }

    private void removeIfAny(@Nullable Node child) {
        if (child != null) {
            removeChild(child);
        }
    }

    private void setRgba(int rgba) {
        checkThread();
        Cascade.takeOpacityBack(this);
        this.rgba = rgba;
        Cascade.refresh(this);
    }

    private void setCascade(int channels, boolean enabled) {
        checkThread();
        Cascade.takeOpacityBack(this);
        cascadeMask = enabled ? cascadeMask | channels : cascadeMask & ~channels;
        Cascade.refreshChildren(this);
    }

    private void setTreePaused(boolean paused) {
        checkThread();
        treePaused = paused;
        Cascade.refresh(this);
    }

    private void setCallback(Moment moment, @Nullable Runnable callback) {
        checkThread();
        extras().setCallback(moment, callback);
    }

    private NodeExtras extras() {
        if (extras == null) {
            extras = new NodeExtras();
        }
        return extras;
    }
}
