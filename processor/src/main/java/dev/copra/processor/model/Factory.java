package dev.copra.processor.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * An {@code XFactory}.
 *
 * @param annotations what carries over from the class
 */
public record Factory(Subject subject, List<AnnotationSpec> annotations, List<FactoryMethod> methods)
        implements Sibling {
    @Override
    public ClassName name() {
        return subject.sibling("Factory");
    }
}
