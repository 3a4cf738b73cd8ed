package dev.copra.bench.runner;

import dev.copra.bench.Figures;
import dev.copra.bench.Footprint;
import dev.copra.bench.Measurement;
import dev.copra.bench.SceneKind;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** The runner. The table goes to standard output, and everything else to standard error. */
public final class Benchmarks {
    private final Plan plan;
    private final Path home;
    private final Side copra;
    private final Side limits;
    private final Side peer;
    private final List<String> failures = new ArrayList<>();

    private Benchmarks(Plan plan, Path home) throws IOException {
        Map<String, String> display = Display.open(home.resolve("harness/target/xvfb.log"));
        this.plan = plan;
        this.home = home;
        this.limits = new Side("limits", "dev.copra.bench.limits.Limits", home, display);
        this.copra = new Side("copra", "dev.copra.bench.copra.BenchmarkGameLauncher", home, display);
        this.peer = new Side("peer", "dev.copra.bench.peer.PeerGame", home, display);
    }

    /** Takes the folder tests/benchmarks, and then the user's options. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> options = List.of(args).subList(1, args.length);
        if (options.contains("--help")) {
            System.err.println(Plan.USAGE);
            return;
        }
        // Also on Ctrl-C, no Xvfb or game of ours is left behind.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        try {
            new Benchmarks(Plan.parse(options), Path.of(args[0])).run();
        } catch (BenchmarkException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    private void run() throws IOException, InterruptedException {
        if (plan.limits()) {
            printLimits();
        } else {
            printTable();
        }
        if (!failures.isEmpty()) {
            throw new BenchmarkException("FAILED:\n  " + String.join("\n  ", failures));
        }
    }

    private void printTable() throws IOException, InterruptedException {
        System.out.println(Result.HEADER);
        Map<Workload, Boolean> samePicture = new HashMap<>();
        List<Result> results = new ArrayList<>();
        for (Plan.Row row : plan.rows()) {
            if (!samePicture.containsKey(row.workload())) {
                Assets.write(home, row.workload());
                samePicture.put(row.workload(), drawTheSame(row.workload()));
            }
            // Figures for different pictures would mean nothing.
            if (samePicture.getOrDefault(row.workload(), false)) {
                Result result = row.mode().timesFrames() ? time(row) : weigh(row);
                System.out.println(result.toTsv());
                results.add(result);
            }
        }
        Files.writeString(home.resolve("target/ratios.svg"), Plot.of(results));
    }

    private void printLimits() throws IOException, InterruptedException {
        System.out.println(Figures.LIMITS_HEADER);
        for (SceneKind scene : List.of(SceneKind.ACTIONS, SceneKind.UPDATE, SceneKind.CHURN)) {
            double[] small = new double[plan.runs()];
            double[] large = new double[plan.runs()];
            for (int run = 0; run < plan.runs(); run++) {
                small[run] = copra.measure(plan.trial(new Workload(scene, 100_000)), Mode.CPU)
                        .meanMillis();
                large[run] = copra.measure(plan.trial(new Workload(scene, 1_000_000)), Mode.CPU)
                        .meanMillis();
            }
            System.out.println(Figures.limit(
                    scene + ": 1,000,000 sprites over 100,000",
                    Figures.median(large) / Figures.median(small),
                    "times"));
        }
        if (limits.process(Mode.CPU, List.of()).inheritIO().start().waitFor() != 0) {
            failures.add("The other limits could not be measured.");
        }
    }

    private boolean drawTheSame(Workload workload) throws IOException, InterruptedException {
        Path ours = copra.picture(workload);
        Path theirs = peer.picture(workload);
        BufferedImage one = ImageIO.read(ours.toFile());
        BufferedImage other = ImageIO.read(theirs.toFile());
        // Each engine draws its own random numbers for particles.
        PictureDifference difference = workload.scene() == SceneKind.PARTICLES
                ? PictureDifference.inCoverage(one, other)
                : PictureDifference.between(one, other);
        String summary = workload.scene() + " " + workload.count() + ": the pictures differ in "
                + difference.different() + " of " + difference.lit() + " lit pixels";
        System.err.println(summary);
        if (!difference.isAcceptable()) {
            failures.add(summary + "; compare " + ours + " with " + theirs);
        }
        return difference.isAcceptable();
    }

    /** The sides take turns, so that a change in the machine's load falls on both. */
    private Result time(Plan.Row row) throws IOException, InterruptedException {
        Trial trial = plan.trial(row.workload());
        List<Measurement> ours = new ArrayList<>();
        List<Measurement> theirs = new ArrayList<>();
        for (int run = 0; run < plan.runs(); run++) {
            theirs.add(peer.measure(trial, row.mode()));
            ours.add(copra.measure(trial, row.mode()));
        }
        Comparison comparison = new Comparison(row, ours, theirs);
        System.err.println(comparison.details());
        if (comparison.allocatesNeedlessly()) {
            failures.add(row + ": a steady frame allocates");
        }
        return comparison.result();
    }

    private Result weigh(Plan.Row row) throws IOException, InterruptedException {
        double[] ours = new double[plan.runs()];
        double[] theirs = new double[plan.runs()];
        for (int run = 0; run < plan.runs(); run++) {
            theirs[run] = weigh(peer, row);
            ours[run] = weigh(copra, row);
        }
        return new Result(row, Figures.median(ours), Figures.median(theirs));
    }

    private static double weigh(Side side, Plan.Row row) throws IOException, InterruptedException {
        Workload workload = row.workload();
        Footprint footprint = side.footprint(workload, row.mode());
        if (row.mode() == Mode.HEAP) {
            Footprint bare = side.footprint(new Workload(workload.scene(), 1), row.mode());
            return (double) (footprint.heapBytes() - bare.heapBytes()) / workload.count();
        }
        return row.mode() == Mode.START ? footprint.startMillis() : footprint.residentBytes() / 1e6;
    }
}
