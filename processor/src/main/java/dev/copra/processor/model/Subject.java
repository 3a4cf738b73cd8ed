package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Collections;

/**
 * The class that code is generated for.
 *
 * @param typeParameters how many it has
 * @param isPublic whether it, and every class around it, is public
 */
public record Subject(ClassName name, int typeParameters, boolean isPublic) {
    /** Returns the name for a message or a comment: {@code Shop.Panel}. */
    public String title() {
        return String.join(".", name.simpleNames());
    }

    /** Names a generated class: {@code Shop.Panel} and {@code "Factory"} give {@code Shop_PanelFactory}. */
    public ClassName sibling(String suffix) {
        return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + suffix);
    }

    /** Returns the type of any instance, such as {@code Pool<?>}. */
    public TypeName anyInstance() {
        if (typeParameters == 0) {
            return name;
        }
        TypeName any = WildcardTypeName.subtypeOf(Object.class);
        return ParameterizedTypeName.get(
                name, Collections.nCopies(typeParameters, any).toArray(TypeName[]::new));
    }
}
