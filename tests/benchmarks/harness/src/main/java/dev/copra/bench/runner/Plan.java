package dev.copra.bench.runner;

import dev.copra.bench.SceneKind;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What the command line asks for.
 *
 * @param quick whether warm-up and measuring are short
 * @param limits whether Copra is measured against its own limits, in place of the table
 * @param runs how many processes each side gets for each row
 * @param rows the rows of the table, in order
 */
record Plan(boolean quick, boolean limits, int runs, List<Row> rows) {
    static final String USAGE =
            """
            usage: tests/benchmarks/run [--quick] [--scenes A,B] [--modes A,B] [--counts N,M] [--runs N]
                   tests/benchmarks/run --limits [--quick]
              --quick   shorter and fewer runs; by default still, actions and update, in cpu
              --scenes  of %s
              --modes   cpu (the engine's own cost), frame (the whole frame), heap, resident and start
              --counts  up to 1000000; by default those of docs/performance.md
              --runs    processes for each side of each row; by default 3
              --limits  Copra alone: growth with size, an idle game, and the processor\
            """.formatted(Arrays.toString(SceneKind.values()).replaceAll("[\\[\\]]", ""));

    private static final List<String> OPTIONS = List.of("--scenes", "--modes", "--counts", "--runs");

    /** One line of the table. */
    record Row(Workload workload, Mode mode) {
        @Override
        public String toString() {
            return workload.scene() + " " + mode + " " + workload.count();
        }
    }

    static Plan parse(List<String> arguments) {
        boolean quick = false;
        boolean limits = false;
        Map<String, String> given = new HashMap<>();
        for (var rest = arguments.iterator(); rest.hasNext(); ) {
            String[] option = rest.next().split("=", 2);
            if (option[0].equals("--quick") && option.length == 1) {
                quick = true;
            } else if (option[0].equals("--limits") && option.length == 1) {
                limits = true;
            } else if (!OPTIONS.contains(option[0])) {
                throw wrong("There is no option " + String.join("=", option) + ".");
            } else if (option.length == 1 && !rest.hasNext()) {
                throw wrong(option[0] + " needs a value.");
            } else {
                given.merge(option[0], option.length == 2 ? option[1] : rest.next(), (a, b) -> a + "," + b);
            }
        }
        String scenes = given.getOrDefault("--scenes", quick ? "still,actions,update" : all(SceneKind.values()));
        List<Row> rows = new ArrayList<>();
        for (SceneKind scene : list(scenes, name -> named(name, SceneKind.values()))) {
            String modes = given.getOrDefault("--modes", quick ? "cpu" : modesOf(scene));
            for (Mode mode : list(modes, name -> named(name, Mode.values()))) {
                String counts = given.getOrDefault("--counts", countsOf(scene, mode));
                for (int count : list(counts, text -> number(text, 1_000_000))) {
                    rows.add(new Row(new Workload(scene, count), mode));
                }
            }
        }
        return new Plan(quick, limits, number(given.getOrDefault("--runs", "3"), 99), rows);
    }

    /** The warm-up's frames take it past the first ends of moves and sequences, so that their code is compiled too. */
    Trial trial(Workload workload) {
        return quick ? new Trial(workload, 70, 1500, 1000) : new Trial(workload, 100, 3000, 2000);
    }

    private static String modesOf(SceneKind scene) {
        if (scene == SceneKind.STILL) {
            return all(Mode.values());
        }
        return scene.hasSprites() ? "cpu,frame" : "cpu";
    }

    private static String countsOf(SceneKind scene, Mode mode) {
        return switch (scene) {
            case TILEMAP -> "1000000";
            case PARTICLES -> "50000";
            case LABELS -> "1000";
            default ->
                switch (mode) {
                    case CPU, RESIDENT -> "10000,100000";
                    case FRAME, START -> "10000";
                    case HEAP -> "100000";
                };
        };
    }

    private static <T> List<T> list(String text, Function<String, T> parser) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .map(parser)
                .distinct()
                .toList();
    }

    private static String all(Enum<?>[] values) {
        return String.join(",", Arrays.stream(values).map(Object::toString).toList());
    }

    private static <T extends Enum<T>> T named(String name, T[] values) {
        return Arrays.stream(values)
                .filter(value -> value.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> wrong("\"" + name + "\" is not one of " + all(values) + "."));
    }

    private static int number(String text, int max) {
        if (!text.matches("[1-9][0-9]{0,8}") || Integer.parseInt(text) > max) {
            throw wrong("\"" + text + "\" is not a whole number from 1 to " + max + ".");
        }
        return Integer.parseInt(text);
    }

    private static BenchmarkException wrong(String message) {
        return new BenchmarkException(message + "\n" + USAGE);
    }
}
