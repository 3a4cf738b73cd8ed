package dev.copra.bench.scripts;

import dev.copra.bench.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Prints the table of calls from script. A shared machine's speed drifts over the minutes that JMH leaves between two
 * benchmarks, so each round times the sides of one ratio back to back.
 */
public final class CallTable {
    private static final int ROUNDS = 9;

    private record Cost(double nanos, double bytes) {}

    private record Round(Cost generated, Cost reflective, Cost empty) {
        double ratio() {
            return reflective.nanos / generated.nanos;
        }
    }

    private CallTable() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) throws RunnerException, NoSuchFieldException {
        System.out.println("| language | call | empty, ns | generated, ns | reflective, ns | ratio | its range"
                + " | bytes, generated | bytes, reflective |");
        System.out.println("|---|---|--:|--:|--:|--:|--:|--:|--:|");
        printRows("JavaScript", JsCalls.class);
        printRows("Lua", LuaCalls.class);
    }

    private static void printRows(String language, Class<?> suite) throws RunnerException, NoSuchFieldException {
        for (String call : suite.getField("call").getAnnotation(Param.class).value()) {
            List<Round> rounds = new ArrayList<>();
            while (rounds.size() < ROUNDS) {
                rounds.add(new Round(
                        measure(suite, "generated", call),
                        measure(suite, "reflective", call),
                        measure(suite, "empty", call)));
            }
            var ratios = rounds.stream().mapToDouble(Round::ratio).summaryStatistics();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | `%s` | %.0f | %.0f | %.0f | %.2f | %.1f to %.1f | %.0f | %.0f |%n",
                    language,
                    call,
                    median(rounds, round -> round.empty.nanos),
                    median(rounds, round -> round.generated.nanos),
                    median(rounds, round -> round.reflective.nanos),
                    median(rounds, Round::ratio),
                    ratios.getMin(),
                    ratios.getMax(),
                    median(rounds, round -> round.generated.bytes),
                    median(rounds, round -> round.reflective.bytes));
        }
    }

    private static Cost measure(Class<?> suite, String side, String call) throws RunnerException {
        RunResult result = new Runner(new OptionsBuilder()
                        .include(suite.getSimpleName() + "." + side)
                        .param("call", call)
                        .warmupTime(TimeValue.milliseconds(500))
                        .measurementTime(TimeValue.milliseconds(300))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        return new Cost(
                result.getPrimaryResult().getScore(),
                result.getAggregatedResult()
                        .getSecondaryResults()
                        .get("gc.alloc.rate.norm")
                        .getScore());
    }

    private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return Figures.median(rounds.stream().mapToDouble(figure).toArray());
    }
}
