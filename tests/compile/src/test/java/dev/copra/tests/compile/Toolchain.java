package dev.copra.tests.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that games are built with. */
enum Toolchain {
    JAVAC {
        @Override
        List<Note> compile(Job job, Path classes, Path generated) throws IOException {
            List<JavaFileObject> sources = new ArrayList<>();
            for (Path source : job.sources) {
                sources.add(JavaFileObjects.forResource(source.toUri().toURL()));
            }
            List<String> options = new ArrayList<>(List.of("-Xlint:all,-processing", "-encoding", "UTF-8"));
            // As with Error Prone, go on after errors: any that follow from the first then show.
            options.add("--should-stop=ifError=FLOW");
            options.addAll(job.options);
            Compilation compilation = Compiler.javac()
                    .withProcessors(job.processors)
                    .withClasspath(job.classPath())
                    .withOptions(options)
                    .compile(sources);
            if (compilation.status() == Compilation.Status.SUCCESS) {
                for (JavaFileObject file : compilation.generatedFiles()) {
                    save(file, file.getKind() == JavaFileObject.Kind.SOURCE ? generated : classes);
                }
            }
            return compilation.diagnostics().stream().map(Note::of).toList();
        }

        private void save(JavaFileObject file, Path root) throws IOException {
            Path target = root.resolve(file.toUri().getPath().replaceFirst("^/\\w+/", ""));
            Files.createDirectories(target.getParent());
            try (InputStream in = file.openInputStream()) {
                Files.copy(in, target);
            }
        }
    },

    /** Eclipse's compiler, which also runs in VS Code. Only its errors count: its warnings are matters of taste. */
    ECJ {
        @Override
        List<Note> compile(Job job, Path classes, Path generated) throws IOException {
            JavaCompiler compiler = new EclipseCompiler();
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            StringWriter console = new StringWriter();
            try (StandardJavaFileManager files = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
                files.setLocation(StandardLocation.CLASS_PATH, job.classPath());
                files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(classes.toFile()));
                files.setLocation(StandardLocation.SOURCE_OUTPUT, List.of(generated.toFile()));
                var sources = files.getJavaFileObjectsFromFiles(
                        job.sources.stream().map(Path::toFile).toList());
                List<String> options = List.of("-source", "17", "-target", "17", "-encoding", "UTF-8", "-nowarn");
                JavaCompiler.CompilationTask task =
                        compiler.getTask(console, files, diagnostics, options, null, sources);
                task.setProcessors(job.processors);
                boolean compiled = task.call();
                List<Note> errors = diagnostics.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                        .map(Note::of)
                        .toList();
                assertThat(compiled || !errors.isEmpty())
                        .as("ecj failed without an error: %s", console)
                        .isTrue();
                return errors;
            }
        }
    };

    abstract List<Note> compile(Job job, Path classes, Path generated) throws IOException;

    /** Compiles into a new folder under {@code scratch}. */
    Build compile(Job job, Path scratch) throws IOException {
        Path root = Files.createTempDirectory(scratch, "build");
        Path classes = Files.createDirectory(root.resolve("classes"));
        Path generated = Files.createDirectory(root.resolve("generated"));
        List<Note> notes = compile(job, classes, generated);
        SortedMap<String, String> texts = Fixtures.read(generated);
        texts.putAll(Fixtures.read(classes));
        return new Build(notes, texts, classes, List.copyOf(job.libraries));
    }
}
