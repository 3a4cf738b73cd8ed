package dev.copra.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.copra.processor.model.Hook;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Pieces that several generated classes have. */
final class Code {
    private Code() {}

    /** Returns one {@code @SuppressWarnings}, or none if there is nothing to suppress. */
    static List<AnnotationSpec> suppressing(Collection<String> warnings) {
        if (warnings.isEmpty()) {
            return List.of();
        }
        CodeBlock keys = warnings.stream()
                .distinct()
                .sorted()
                .map(key -> CodeBlock.of("$S", key))
                .collect(CodeBlock.joining(", "));
        boolean isSingle = warnings.stream().distinct().count() == 1;
        return List.of(AnnotationSpec.builder(SuppressWarnings.class)
                .addMember("value", isSingle ? "$L" : "{$L}", keys)
                .build());
    }

    static List<AnnotationSpec> suppressing(Set<String> ofClass, List<Hook> hooks) {
        return suppressing(Stream.concat(ofClass.stream(), hooks.stream().flatMap(hook -> hook.suppressions().stream()))
                .toList());
    }

    /** Returns the call of a hook on a variable. */
    static CodeBlock call(String target, Hook hook, CodeBlock value, Function<ClassName, CodeBlock> service) {
        CodeBlock arguments = hook.arguments().stream()
                .map(argument -> argument instanceof Hook.Service wanted ? service.apply(wanted.type()) : value)
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of("$L.$L($L)", target, hook.method(), arguments);
    }

    /** Returns the body of a method that is only declared because its subject has a compile error. */
    static CodeBlock standIn(ClassName subject) {
        return CodeBlock.builder()
                .addStatement(
                        "throw new $T($S)",
                        IllegalStateException.class,
                        subject.canonicalName() + " has a compile error.")
                .build();
    }
}
