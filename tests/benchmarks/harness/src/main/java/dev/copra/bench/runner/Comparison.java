package dev.copra.bench.runner;

import dev.copra.bench.Figures;
import dev.copra.bench.Measurement;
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

    Result result() {
        return new Result(row, median(copra, Measurement::meanMillis), median(peer, Measurement::meanMillis));
    }

    /** Returns what the table has no column for. */
    String details() {
        return row + ": copra allocates " + Figures.text(max(copra, Measurement::steadyBytes))
                + " bytes a steady frame ("
                + Figures.text(max(copra, Measurement::meanBytes)) + " with one-off costs); slowest frame "
                + Figures.text(median(copra, Measurement::slowestMillis)) + " ms; runs of copra " + range(copra)
                + " ms, of the peer " + range(peer) + " ms";
    }

    boolean allocatesNeedlessly() {
        return !row.workload().scene().makesObjects() && max(copra, Measurement::steadyBytes) > 0;
    }

    private static String range(List<Measurement> runs) {
        double[] times = sorted(runs, Measurement::meanMillis);
        return Figures.text(times[0]) + " to " + Figures.text(times[times.length - 1]);
    }

    private static double median(List<Measurement> runs, ToDoubleFunction<Measurement> value) {
        return Figures.median(sorted(runs, value));
    }

    private static double max(List<Measurement> runs, ToDoubleFunction<Measurement> value) {
        return sorted(runs, value)[runs.size() - 1];
    }

    private static double[] sorted(List<Measurement> runs, ToDoubleFunction<Measurement> value) {
        return runs.stream().mapToDouble(value).sorted().toArray();
    }
}
