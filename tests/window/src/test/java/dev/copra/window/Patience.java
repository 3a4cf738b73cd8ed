package dev.copra.window;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** How the tests wait: for a condition, up to a deadline that only a broken game reaches. */
final class Patience {
    static final Duration DEADLINE = Duration.ofSeconds(60);

    private Patience() {}

    static ConditionFactory await(String what) {
        return Awaitility.await(what)
                .atMost(DEADLINE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .pollInSameThread();
    }
}
