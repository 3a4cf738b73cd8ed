package dev.copra.bench.runner;

import dev.copra.bench.Measurement;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** The runner. The table goes to standard output, and everything else to standard error. */
public final class Benchmarks {
    private final Plan plan;
    private final Side copra;
    private final Side peer;
    private final List<String> failures = new ArrayList<>();

    private Benchmarks(Plan plan, Path home) throws IOException {
        Map<String, String> display = Display.open(home.resolve("harness/target/xvfb.log"));
        this.plan = plan;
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
        System.out.println(Comparison.HEADER);
        Map<Workload, Boolean> samePicture = new HashMap<>();
        for (Plan.Row row : plan.rows()) {
            if (!samePicture.containsKey(row.workload())) {
                samePicture.put(row.workload(), drawTheSame(row.workload()));
            }
            // Times for different pictures would mean nothing.
            if (samePicture.getOrDefault(row.workload(), false)) {
                report(compare(row));
            }
        }
        if (!failures.isEmpty()) {
            throw new BenchmarkException("FAILED:\n  " + String.join("\n  ", failures));
        }
    }

    private boolean drawTheSame(Workload workload) throws IOException, InterruptedException {
        Path ours = copra.picture(workload);
        Path theirs = peer.picture(workload);
        PictureDifference difference =
                PictureDifference.between(ImageIO.read(ours.toFile()), ImageIO.read(theirs.toFile()));
        String summary = workload.scene() + " " + workload.count() + ": the pictures differ in "
                + difference.different() + " of " + difference.lit() + " lit pixels";
        System.err.println(summary);
        if (!difference.isAcceptable()) {
            failures.add(summary + "; compare " + ours + " with " + theirs);
        }
        return difference.isAcceptable();
    }

    /** The sides take turns, so that a change in the machine's load falls on both. */
    private Comparison compare(Plan.Row row) throws IOException, InterruptedException {
        Trial trial = plan.trial(row.workload());
        List<Measurement> ours = new ArrayList<>();
        List<Measurement> theirs = new ArrayList<>();
        for (int run = 0; run < plan.runs(); run++) {
            theirs.add(peer.measure(trial, row.mode()));
            ours.add(copra.measure(trial, row.mode()));
        }
        return new Comparison(row, ours, theirs);
    }

    private void report(Comparison comparison) {
        System.out.println(comparison.toTsv());
        System.err.println(comparison.details());
        if (comparison.allocatesNeedlessly()) {
            failures.add(comparison.name() + ": a steady frame allocates");
        }
    }
}
