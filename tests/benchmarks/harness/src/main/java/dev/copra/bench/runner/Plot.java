package dev.copra.bench.runner;

import dev.copra.bench.Figures;
import dev.copra.bench.SceneKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws each scene's ratio in {@code cpu}, at its largest count, as an SVG of bars on a logarithmic scale. */
final class Plot {
    private static final int WIDTH = 720;
    private static final int TOP = 44;
    private static final int ROW = 26;
    private static final int LABELS_END = 150;
    /** Where a ratio of 1 lies; a bar to its left is slower than the peer. */
    private static final int EVEN = 220;

    private static final int DECADE = 150;

    private Plot() {}

    static String of(List<Result> results) {
        Map<SceneKind, Result> largest = new LinkedHashMap<>();
        results.stream()
                .filter(result -> result.row().mode() == Mode.CPU)
                .forEach(result -> largest.merge(
                        result.row().workload().scene(),
                        result,
                        (one, other) -> count(one) > count(other) ? one : other));
        int bottom = TOP + ROW * largest.size();
        StringBuilder svg = new StringBuilder();
        add(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='13'>",
                WIDTH,
                bottom + 30);
        add(svg, "<rect width='100%%' height='100%%' fill='white'/>");
        add(
                svg,
                "<text x='12' y='24' font-weight='bold'>Times as fast as libGDX scene2d, without the rasteriser</text>");
        for (int power = 0; power <= 3; power++) {
            int x = EVEN + DECADE * power;
            add(svg, "<path d='M%d %dV%d' stroke='%s'/>", x, TOP - 6, bottom, power == 0 ? "#333" : "#ddd");
            add(
                    svg,
                    "<text x='%d' y='%d' text-anchor='middle' fill='#666'>%.0f</text>",
                    x,
                    bottom + 18,
                    Math.pow(10, power));
        }
        int y = TOP;
        for (Result result : largest.values()) {
            double end = Math.max(LABELS_END + 10, EVEN + DECADE * Math.log10(result.ratio()));
            add(
                    svg,
                    "<text x='%d' y='%d' text-anchor='end'>%s, %,d</text>",
                    LABELS_END,
                    y + 14,
                    result.row().workload().scene(),
                    count(result));
            add(
                    svg,
                    "<rect x='%.0f' y='%d' width='%.0f' height='18' fill='#8a5a2b'/>",
                    Math.min(EVEN, end),
                    y,
                    Math.abs(end - EVEN));
            add(svg, "<text x='%.0f' y='%d'>%s</text>", Math.max(EVEN, end) + 6, y + 14, Figures.text(result.ratio()));
            y += ROW;
        }
        return svg.append("</svg>\n").toString();
    }

    private static int count(Result result) {
        return result.row().workload().count();
    }

    @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the class path.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
