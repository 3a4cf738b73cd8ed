package dev.copra.bench.runner;

import dev.copra.bench.Measurement;
import dev.copra.bench.SceneKind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Every run of both sides for one row.
 *
 * @param row what was played
 * @param copra Copra's runs
 * @param peer the peer's runs
 */
record Comparison(Plan.Row row, List<Measurement> copra, List<Measurement> peer) {
    static final String HEADER = "scene\tmode\tcount\tcopra\tpeer\tratio";

    String toTsv() {
        double ours = median(copra, Measurement::meanMillis);
        double theirs = median(peer, Measurement::meanMillis);
        return String.join("\t", name().replace(' ', '\t'), figure(ours), figure(theirs), figure(theirs / ours));
    }

    /** Returns what the table has no column for. */
    String details() {
        return name() + ": copra allocates " + figure(max(copra, Measurement::steadyBytes)) + " bytes a steady frame ("
                + figure(max(copra, Measurement::meanBytes)) + " with one-off costs); slowest frame "
                + figure(median(copra, Measurement::slowestMillis)) + " ms; runs of copra " + range(copra)
                + " ms, of the peer " + range(peer) + " ms";
    }

    boolean allocatesNeedlessly() {
        return row.workload().scene() != SceneKind.CHURN && max(copra, Measurement::steadyBytes) > 0;
    }

    String name() {
        return row.workload().scene() + " " + row.mode() + " " + row.workload().count();
    }

    private static String range(List<Measurement> runs) {
        double[] times = sorted(runs, Measurement::meanMillis);
        return figure(times[0]) + " to " + figure(times[times.length - 1]);
    }

    private static double median(List<Measurement> runs, ToDoubleFunction<Measurement> value) {
        double[] values = sorted(runs, value);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    private static double max(List<Measurement> runs, ToDoubleFunction<Measurement> value) {
        return sorted(runs, value)[runs.size() - 1];
    }

    private static double[] sorted(List<Measurement> runs, ToDoubleFunction<Measurement> value) {
        return runs.stream().mapToDouble(value).sorted().toArray();
    }

    private static String figure(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
    }
}
