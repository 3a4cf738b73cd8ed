package dev.copra.processor.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A constructor or {@code init…} method, with the signature that its factory methods get.
 *
 * @param init null for a constructor
 * @param typeVariables the class's, then the member's own
 * @param created the class, with its type variables
 * @param annotations what carries over from the member
 * @param suppressions the warnings that declaring and calling it would raise
 * @param javadoc the member's comment as it was written, or empty
 */
public record Creator(
        @Nullable Init init,
        List<TypeVariableName> typeVariables,
        TypeName created,
        List<ParameterSpec> parameters,
        boolean varargs,
        List<TypeName> exceptions,
        List<AnnotationSpec> annotations,
        Set<String> suppressions,
        String javadoc) {

    /** The method to call after the constructor without parameters; it can fail if it returns boolean. */
    public record Init(String name, boolean canFail) {}
}
