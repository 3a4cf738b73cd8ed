package dev.copra.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.copra.processor.read.ClassReader;
import dev.copra.processor.read.Problem;
import dev.copra.processor.read.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates factories, wiring, launchers and script bindings.
 *
 * <p>It reads every class, since one without annotations can still hide an inherited hook. A class that needs a type
 * which does not exist is read again each round; if the type never comes, the compiler reports it. Errors wait for the
 * last round, because an earlier one would stop the compiler before it has seen the generated classes, and every use of
 * them would be an error too.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("*")
public final class CopraProcessor extends AbstractProcessor {
    // Classes are kept by name, since elements do not outlive their round.
    private final Set<String> waiting = new LinkedHashSet<>();
    private final Set<String> faulty = new LinkedHashSet<>();
    private final Map<String, String> writeErrors = new HashMap<>();
    private @Nullable Output output;

    /** For the compiler. */
    public CopraProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        output = new Output(environment);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Output output = requireNonNull(this.output);
        ClassReader reader =
                new ClassReader(processingEnv.getElementUtils(), processingEnv.getTypeUtils(), output::isSource);
        if (round.processingOver()) {
            find(faulty).forEach(type -> report(type, reader));
            return false;
        }
        List<TypeElement> types = new ArrayList<>();
        addWithNested(round.getRootElements(), types);
        types.forEach(output::addSource);
        types.addAll(0, find(waiting));
        waiting.clear();
        types.forEach(type -> generate(type, reader, output));
        return false;
    }

    private void generate(TypeElement type, ClassReader reader, Output output) {
        String name = type.getQualifiedName().toString();
        Optional<Reading> reading = reader.read(type);
        if (reading.isEmpty()) {
            waiting.add(name);
            return;
        }
        output.write(type, reading.get().siblings()).ifPresent(error -> writeErrors.put(name, error));
        if (!reading.get().problems().isEmpty() || writeErrors.containsKey(name)) {
            faulty.add(name);
        }
    }

    private void report(TypeElement type, ClassReader reader) {
        List<Problem> problems =
                new ArrayList<>(reader.read(type).map(Reading::problems).orElse(List.of()));
        String writeError = writeErrors.get(type.getQualifiedName().toString());
        if (writeError != null) {
            problems.add(new Problem(writeError, type, null, null));
        }
        for (Problem problem : problems) {
            processingEnv
                    .getMessager()
                    .printMessage(
                            Diagnostic.Kind.ERROR,
                            problem.text(),
                            problem.element(),
                            problem.annotation(),
                            problem.value());
        }
    }

    private List<TypeElement> find(Set<String> names) {
        return names.stream()
                .map(processingEnv.getElementUtils()::getTypeElement)
                .filter(Objects::nonNull)
                .toList();
    }

    private static void addWithNested(Collection<? extends Element> elements, List<TypeElement> types) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            types.add(type);
            addWithNested(type.getEnclosedElements(), types);
        }
    }
}
