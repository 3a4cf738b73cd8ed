package dev.copra.schedule.internal;

/**
 * When a timer fires.
 *
 * @param interval seconds between calls, or 0 for every frame
 * @param repeat how many calls follow the first, or {@link #FOREVER}
 * @param delay seconds until the first call, or 0 for one interval
 */
public record Timing(float interval, int repeat, float delay) {
    public static final int FOREVER = -1;

    public Timing {
        if (!(interval >= 0 && delay >= 0 && Float.isFinite(interval + delay))) {
            throw new IllegalArgumentException(
                    "A timer's interval and delay must be finite and at least 0 seconds, not " + interval + " and "
                            + delay + ".");
        }
        if (repeat < FOREVER) {
            throw new IllegalArgumentException(
                    "A timer's repeat must be 0 or more, or Scheduler.REPEAT_FOREVER, not " + repeat + ".");
        }
    }
}
