package dev.copra.bench.runner;

import dev.copra.bench.Figures;

/** One line of the table: the medians of both sides. Less is better. */
record Result(Plan.Row row, double copra, double peer) {
    static final String HEADER = "scene\tmode\tcount\tcopra\tpeer\tratio";

    double ratio() {
        return copra > 0 ? peer / copra : 0;
    }

    String toTsv() {
        return String.join(
                "\t",
                row.toString().replace(' ', '\t'),
                Figures.text(copra),
                Figures.text(peer),
                Figures.text(ratio()));
    }
}
