package dev.copra.processor;

import com.palantir.javapoet.ClassName;
import dev.copra.processor.model.Binding;
import dev.copra.processor.model.Sibling;
import dev.copra.processor.model.Subject;
import dev.copra.processor.read.Message;
import dev.copra.processor.write.SourceWriter;
import dev.copra.processor.write.StubWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** Creates the generated files, and knows which names this compilation has used. */
final class Output {
    private final ProcessingEnvironment environment;
    private final Set<String> sourceNames = new HashSet<>();
    private final Map<ClassName, Subject> subjectsBySibling = new HashMap<>();
    private final Map<String, Boolean> existingNames = new HashMap<>();

    Output(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    void addSource(TypeElement type) {
        sourceNames.add(type.getQualifiedName().toString());
    }

    boolean isSource(TypeElement type) {
        return sourceNames.contains(type.getQualifiedName().toString());
    }

    /** Writes a class's siblings, and returns the text of the first error. */
    Optional<String> write(TypeElement origin, List<Sibling> siblings) {
        List<String> errors = new ArrayList<>();
        siblings.forEach(sibling -> write(origin, sibling).ifPresent(errors::add));
        return errors.stream().findFirst();
    }

    private Optional<String> write(TypeElement origin, Sibling sibling) {
        ClassName name = sibling.name();
        Subject other = subjectsBySibling.putIfAbsent(name, sibling.subject());
        if (other != null) {
            return taken(sibling, "so does " + other.title());
        }
        // Only sources count: a class file of that name is the last build's output.
        if (sourceNames.contains(name.canonicalName())) {
            return taken(sibling, "a source file declares one too");
        }
        String source = SourceWriter.write(sibling, simpleName -> exists(name.peerClass(simpleName)));
        try (Writer writer = environment
                .getFiler()
                .createSourceFile(name.canonicalName(), origin)
                .openWriter()) {
            writer.write(source);
            if (sibling instanceof Binding binding) {
                writeStubs(origin, binding);
            }
            return Optional.empty();
        } catch (FilerException e) {
            return taken(sibling, "another processor or an earlier build has left one");
        } catch (IOException e) {
            return Optional.of(Message.CANNOT_WRITE.format(name.canonicalName(), String.valueOf(e.getMessage())));
        }
    }

    private void writeStubs(TypeElement origin, Binding binding) throws IOException {
        for (Map.Entry<String, String> stub : StubWriter.write(binding).entrySet()) {
            try (OutputStream file = environment
                    .getFiler()
                    .createResource(StandardLocation.CLASS_OUTPUT, "", stub.getKey(), origin)
                    .openOutputStream()) {
                file.write(stub.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private boolean exists(ClassName name) {
        return sourceNames.contains(name.canonicalName())
                || existingNames.computeIfAbsent(
                        name.canonicalName(),
                        key -> environment.getElementUtils().getTypeElement(key) != null);
    }

    private static Optional<String> taken(Sibling sibling, String reason) {
        String subject = sibling.subject().title();
        return Optional.of(Message.NAME_TAKEN.format(subject, sibling.name().simpleName(), reason));
    }
}
