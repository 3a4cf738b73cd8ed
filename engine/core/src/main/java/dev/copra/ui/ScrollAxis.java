package dev.copra.ui;

/** How far a scroll view has scrolled from its left or its top, and how that goes on by itself. */
final class ScrollAxis {
    /** Rates, a second, at which speed or distance dies away. */
    private static final float FRICTION = 3;

    private static final float BRAKE = 30;
    private static final float SPRING = 12;

    /** The rate at which the finger's earlier speed is forgotten. */
    private static final float RECENCY = 30;

    /** Points a second. */
    private static final float SLOWEST = 8;

    private static final float FASTEST = 8000;
    private static final float SHORTEST_THUMB = 24;

    float offset;
    float speed;
    boolean enabled;
    boolean bouncing;

    private float view;
    private float range;
    private float dragged;
    private float goal;
    private float secondsToGoal;

    void measure(float view, float content) {
        float wanted = Math.max(0, content - view);
        this.view = view;
        if (wanted != range) {
            range = wanted;
            offset = within(offset);
        }
    }

    float range() {
        return range;
    }

    boolean scrolls() {
        return enabled && range > 0;
    }

    boolean isMoving() {
        return speed != 0 || secondsToGoal > 0 || offset != within(offset);
    }

    void halt() {
        speed = 0;
        dragged = 0;
        secondsToGoal = 0;
    }

    /** Goes to an offset, at once if it is given no time. */
    void goTo(float wanted, float seconds) {
        halt();
        goal = within(wanted);
        secondsToGoal = seconds > 0 ? seconds : 0;
        offset = seconds > 0 ? offset : goal;
    }

    /** Jumps by a distance, and returns whether it could move at all. */
    boolean nudge(float distance) {
        boolean moves = enabled && distance != 0 && within(offset + distance) != offset;
        if (moves) {
            goTo(offset + distance, 0);
        }
        return moves;
    }

    /** Moves as little as shows a span of the content; its start, if it is too long. */
    void reveal(float start, float end) {
        nudge(Math.min(start, Math.max(offset, end - view)) - offset);
    }

    /** Follows a finger: past an end, only half as far. */
    void drag(float distance) {
        if (scrolls()) {
            float finger = offset + (offset - within(offset)) + distance;
            offset = within(finger) + (bouncing ? (finger - within(finger)) / 2 : 0);
            dragged += distance;
        }
    }

    /** Learns the finger's speed from the frame that has passed. */
    void sample(float dt) {
        if (dt > 0) {
            speed += (dragged / dt - speed) * (1 - decay(RECENCY, dt));
            speed = Math.max(-FASTEST, Math.min(speed, FASTEST));
            dragged = 0;
        }
    }

    void coast(float dt) {
        if (secondsToGoal > 0) {
            float left = Math.max(0, 1 - dt / secondsToGoal);
            offset = within(goal + (offset - goal) * left * left);
            secondsToGoal *= left;
            return;
        }
        float rate = offset == within(offset) ? FRICTION : BRAKE;
        offset += speed * (1 - decay(rate, dt)) / rate;
        speed = Math.abs(speed) < SLOWEST ? 0 : speed * decay(rate, dt);
        float excess = (offset - within(offset)) * decay(SPRING, dt);
        if (excess != 0 && (!bouncing || (speed == 0 && Math.abs(excess) < 0.25f))) {
            excess = 0;
            speed = 0;
        }
        offset = within(offset) + excess;
    }

    float thumbLength() {
        return Math.min(view, Math.max(SHORTEST_THUMB, view * view / (view + range)));
    }

    float thumbStart() {
        return range == 0 ? 0 : within(offset) / range * (view - thumbLength());
    }

    void dragThumb(float distance) {
        nudge(distance * range / Math.max(1, view - thumbLength()));
    }

    private float within(float wanted) {
        return wanted > 0 ? Math.min(wanted, range) : 0;
    }

    private static float decay(float rate, float dt) {
        return (float) Math.exp(-rate * dt);
    }
}
