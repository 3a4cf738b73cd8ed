package dev.copra.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.copra.app.Director;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs small test classes of its own, to see how they fare under JUnit's threads, timeouts and failures. */
class JUnitRunsTest {
    private static final int AT_ONCE = 4;

    @Test
    void testsPlayAndDrawInParallel() {
        requireGl();
        String parallel = "junit.jupiter.execution.parallel.";
        assertThat(outcomes(
                        SideBySide.class,
                        Map.of(
                                parallel + "enabled", "true",
                                parallel + "mode.default", "concurrent",
                                parallel + "config.strategy", "fixed",
                                parallel + "config.fixed.parallelism", "" + 2 * AT_ONCE)))
                .hasSize(AT_ONCE)
                .containsOnly("SUCCESSFUL");
    }

    @Test
    void theGameAndItsContextFollowATestThroughSeparateThreads() {
        requireGl();
        Map<String, String> everyPartOnItsOwnThread = Map.of(
                "junit.jupiter.execution.timeout.default", "2m",
                "junit.jupiter.execution.timeout.thread.mode.default", "SEPARATE_THREAD");
        assertThat(outcomes(Travelling.class, everyPartOnItsOwnThread)).containsExactly("SUCCESSFUL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SAME_THREAD", "SEPARATE_THREAD"})
    void aTimeoutStopsATestThatStepsForEver(String mode) {
        assertThat(outcomes(Endless.class, Map.of("junit.jupiter.execution.timeout.thread.mode.default", mode)))
                .singleElement()
                .asString()
                .contains("TimeoutException");
    }

    @Test
    void seedsDifferBetweenTestsAndNotBetweenRuns() {
        List<String> first = outcomes(Seeded.class, Map.of());
        assertThat(first).hasSize(3).doesNotHaveDuplicates().isEqualTo(outcomes(Seeded.class, Map.of()));
    }

    @Test
    void aFaultInTheShutdownFailsTheTest() {
        assertThat(outcomes(BadEnding.class, Map.of()))
                .singleElement()
                .asString()
                .contains("FAILED", "on exit");
    }

    @Test
    void anInstanceThatServesAllTestsCannotHoldAGame() {
        assertThat(outcomes(Shared.class, Map.of())).singleElement().asString().contains("@BeforeEach");
    }

    @ParameterizedTest
    @CsvSource({"false, ABORTED", "true, FAILED"})
    @EnabledOnOs(OS.LINUX)
    void withoutGlOnlyTestsOfPixelsAreSkippedOrInCiFail(String ci, String outcome, @TempDir Path folder)
            throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                OneLooksOneDoesNot.class.getName());
        java.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        java.environment().putAll(Map.of("CI", ci, "__EGL_VENDOR_LIBRARY_FILENAMES", folder + "/none.json"));
        assertThat(java.redirectErrorStream(true).start().inputReader().lines())
                .contains("SUCCESSFUL")
                .anySatisfy(line -> assertThat(line).startsWith(outcome).contains("OpenGL 3.3 is not available"));
    }

    private static void requireGl() {
        try (TestGame game = TestGame.open()) {
            game.screenshot();
        }
    }

    /** Returns how each test ended, and each class that failed as a whole. */
    private static List<String> outcomes(Class<?> tests, Map<String, String> configuration) {
        return EngineTestKit.engine("junit-jupiter")
                .selectors(selectClass(tests))
                .configurationParameters(configuration)
                .execute()
                .allEvents()
                .finished()
                .stream()
                .flatMap(event -> event.getPayload(TestExecutionResult.class).stream()
                        .filter(result -> event.getTestDescriptor().isTest()
                                || result.getThrowable().isPresent()))
                .map(result -> result.getStatus()
                        + result.getThrowable()
                                .map(e -> " " + e + " " + e.getCause())
                                .orElse(""))
                .toList();
    }

    @CopraTest(Coins.class)
    static class SideBySide {
        private static final CyclicBarrier TOGETHER = new CyclicBarrier(AT_ONCE);

        @RepeatedTest(AT_ONCE)
        void play(TestGame game, RepetitionInfo repetition) throws Exception {
            int own = repetition.getCurrentRepetition();
            game.provide(Coins.Bank.class, () -> own);
            for (int round = 1; round <= 10; round++) {
                TOGETHER.await(1, TimeUnit.MINUTES);
                game.find("coin").setColor(new Color3B(own * 50 + round, 0, 0));
                game.tap(150, 25);
                game.step();
                assertThat(game.screenshot().colorAt(150, 25).r()).isEqualTo(own * 50 + round);
            }
            game.restart();
            assertThat(Coins.total()).isEqualTo(10 * own);
        }
    }

    @CopraTest(Coins.class)
    static class Travelling {
        private final Set<Thread> threads = new HashSet<>(Set.of(Thread.currentThread()));
        private final Sprite sprite = new Sprite("red.png");
        private GlCounter gl;

        @BeforeEach
        void draw(TestGame game) {
            threads.add(Thread.currentThread());
            gl = GameDriver.current().graphics().count();
            game.step();
            gl.reset();
        }

        @Test
        void add(TestGame game) {
            threads.add(Thread.currentThread());
            Director.getInstance().getRunningScene().addChild(sprite);
            assertThat(game.screenshot().colorAt(1, 1)).isEqualTo(Color4B.RED);
        }

        @AfterEach
        void keptItsContext(TestGame game) {
            threads.add(Thread.currentThread());
            game.step();
            assertThat(threads).hasSize(4);
            assertThat(gl.calls("createProgram")).isZero();
        }
    }

    @CopraTest
    static class Endless {
        @Test
        @Timeout(value = 50, unit = TimeUnit.MILLISECONDS)
        void spin(TestGame game) {
            while (!game.hasEnded()) {
                game.step();
            }
        }
    }

    @CopraTest
    static class Seeded {
        @RepeatedTest(3)
        void report(TestGame game) {
            Assumptions.abort("drew " + game.director().getRandom().nextLong());
        }
    }

    @CopraTest
    static class BadEnding {
        @Test
        void pass(TestGame game) {
            game.show(new Scene()).setOnExitCallback(() -> {
                throw new IllegalStateException("on exit");
            });
        }
    }

    @CopraTest
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class Shared {
        private final TestGame game;

        Shared(TestGame game) {
            this.game = game;
        }

        @Test
        void step() {
            game.step();
        }
    }

    @CopraTest(Coins.class)
    static class OneLooksOneDoesNot {
        public static void main(String[] arguments) {
            outcomes(OneLooksOneDoesNot.class, Map.of()).forEach(System.out::println);
        }

        @Test
        void look(TestGame game) {
            game.screenshot();
        }

        @Test
        void play(TestGame game) {
            game.tap(game.find("coin"));
            game.advance(1);
            assertThat(Coins.total()).isOne();
        }
    }
}
