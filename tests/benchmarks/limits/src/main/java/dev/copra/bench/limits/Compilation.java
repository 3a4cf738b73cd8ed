package dev.copra.bench.limits;

import dev.copra.bench.Figures;
import dev.copra.processor.CopraProcessor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Completion;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The processor's time for many annotated classes, inside javac. */
final class Compilation implements Processor {
    private static final int RUNS = 3;
    private static final String SOURCE = """
            package game;

            import dev.copra.annotations.*;

            @GameNode
            @Scriptable
            public class NAME extends dev.copra.scene.Sprite {
                private float speed;

                /** Starts out flying. */
                @Create
                void initWithSpeed(float speed) { this.speed = speed; }

                @OnUpdate
                void fly(float dt) { setPositionX(getPositionX() + speed * dt); }

                @Every(0.5f)
                public void turn() { speed = -speed; }

                @OnKeyDown(Key.SPACE)
                void boost() { speed *= 2; }
            }
            """;

    private final Processor processor = new CopraProcessor();
    private long processorNanos;
    private long wholeNanos;

    static void measure() throws IOException {
        Path folder = Path.of(System.getProperty("copra.data")).resolveSibling("compiled");
        Compilation unusedWarmUp = compile(folder, 1000);
        double[] growth = new double[RUNS];
        double[] share = new double[RUNS];
        double[] each = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            Compilation few = compile(folder, 100);
            Compilation many = compile(folder, 1000);
            growth[run] = (double) many.processorNanos / (double) few.processorNanos;
            share[run] = 100.0 * (double) many.processorNanos / (double) many.wholeNanos;
            each[run] = (double) many.processorNanos / 1e9;
        }
        System.out.println(Figures.limit("the processor: 1,000 classes over 100", Figures.median(growth), "times"));
        System.out.println(Figures.limit("the processor: 1,000 classes", Figures.median(each), "s"));
        System.out.println(Figures.limit("the processor: its share of that compile", Figures.median(share), "%"));
    }

    private static Compilation compile(Path folder, int count) throws IOException {
        List<Path> sources = new ArrayList<>();
        Path game = Files.createDirectories(folder.resolve("src/game"));
        for (int i = 0; i < count; i++) {
            sources.add(Files.writeString(game.resolve("Ship" + i + ".java"), SOURCE.replace("NAME", "Ship" + i)));
        }
        Path classes = Files.createDirectories(folder.resolve("classes"));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavaCompiler.CompilationTask task = javac.getTask(
                    null,
                    files,
                    null,
                    List.of("-d", classes.toString()),
                    null,
                    files.getJavaFileObjectsFromPaths(sources));
            Compilation timed = new Compilation();
            task.setProcessors(List.of(timed));
            long start = System.nanoTime();
            if (!task.call()) {
                throw new IllegalStateException("The classes in " + game + " did not compile.");
            }
            timed.wholeNanos = System.nanoTime() - start;
            return timed;
        }
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        long start = System.nanoTime();
        boolean unused = processor.process(annotations, round);
        processorNanos += System.nanoTime() - start;
        return false;
    }

    @Override
    public void init(ProcessingEnvironment environment) {
        processor.init(environment);
    }

    @Override
    public Set<String> getSupportedOptions() {
        return processor.getSupportedOptions();
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return processor.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return processor.getSupportedSourceVersion();
    }

    @Override
    public Iterable<? extends Completion> getCompletions(
            Element element, AnnotationMirror annotation, ExecutableElement member, String userText) {
        return List.of();
    }
}
