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
 * @param runs how many processes each side gets for each row
 * @param rows the rows of the table, in order
 */
record Plan(boolean quick, int runs, List<Row> rows) {
    static final String USAGE =
            """
            usage: tests/benchmarks/run [--quick] [--scenes A,B] [--modes A,B] [--counts N,M] [--runs N]
              --quick   shorter and fewer runs; by default still, actions and update, in cpu
              --scenes  of %s
              --modes   cpu (the engine's own cost) and frame (the whole frame)
              --counts  sprites, up to 1000000; by default 10000 and 100000 in cpu, and 10000 in frame
              --runs    processes for each side of each row; by default 5, or 3 with --quick\
            """.formatted(Arrays.toString(SceneKind.values()).replaceAll("[\\[\\]]", ""));

    private static final List<String> OPTIONS = List.of("--scenes", "--modes", "--counts", "--runs");

    /** One line of the table. */
    record Row(Workload workload, Mode mode) {}

    static Plan parse(List<String> arguments) {
        boolean quick = false;
        Map<String, String> given = new HashMap<>();
        for (var rest = arguments.iterator(); rest.hasNext(); ) {
            String[] option = rest.next().split("=", 2);
            if (option[0].equals("--quick") && option.length == 1) {
                quick = true;
            } else if (!OPTIONS.contains(option[0])) {
                throw wrong("There is no option " + String.join("=", option) + ".");
            } else if (option.length == 1 && !rest.hasNext()) {
                throw wrong(option[0] + " needs a value.");
            } else {
                given.merge(option[0], option.length == 2 ? option[1] : rest.next(), (a, b) -> a + "," + b);
            }
        }
        String scenes = given.getOrDefault("--scenes", quick ? "still,actions,update" : all(SceneKind.values()));
        String modes = given.getOrDefault("--modes", quick ? "cpu" : all(Mode.values()));
        List<Row> rows = new ArrayList<>();
        for (SceneKind scene : list(scenes, name -> named(name, SceneKind.values()))) {
            for (Mode mode : list(modes, name -> named(name, Mode.values()))) {
                String counts = given.getOrDefault("--counts", mode == Mode.CPU ? "10000,100000" : "10000");
                for (int count : list(counts, text -> number(text, 1_000_000))) {
                    rows.add(new Row(new Workload(scene, count), mode));
                }
            }
        }
        return new Plan(quick, number(given.getOrDefault("--runs", quick ? "3" : "5"), 99), rows);
    }

    /** The warm-up's frames take it past the first ends of moves and sequences, so that their code is compiled too. */
    Trial trial(Workload workload) {
        return quick ? new Trial(workload, 70, 1500, 1000) : new Trial(workload, 100, 3000, 2000);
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
