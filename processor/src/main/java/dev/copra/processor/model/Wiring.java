package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;

/** An {@code XWiring}: the hooks that the class itself declares, in source order. */
public record Wiring(Subject subject, List<Hook> hooks, Set<String> suppressions) implements Sibling {
    @Override
    public ClassName name() {
        return subject.sibling("Wiring");
    }
}
