package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An {@code XBinding}, and the declarations for editors.
 *
 * @param parent the script name of the nearest scriptable superclass, or empty
 * @param members what the class adds to its parent's
 * @param inheritedNames the methods to which it adds overloads
 * @param assembler the canonical constructor of a record
 * @param enums the nested ones
 * @param scripted null where scripts create the class itself
 */
public record Binding(
        Subject subject,
        String namespace,
        String scriptName,
        String parent,
        Doc doc,
        List<BoundMember> members,
        Set<String> inheritedNames,
        List<Property> properties,
        @Nullable BoundMember assembler,
        List<BoundType> enums,
        @Nullable ScriptedClass scripted,
        Set<String> suppressions)
        implements Sibling {

    /** A field, a record's component, or a getter with its setter. They are among the members. */
    public record Property(
            String name, BoundMember getter, @Nullable BoundMember setter) {}

    @Override
    public ClassName name() {
        return subject.sibling("Binding");
    }

    /** Returns the name as scripts write it, such as {@code cc.Sprite}. */
    public String fullName() {
        return namespace + "." + scriptName;
    }

    /** Returns the members of some sorts. */
    public List<BoundMember> members(BoundMember.Sort... sorts) {
        return members.stream()
                .filter(member -> List.of(sorts).contains(member.sort()))
                .toList();
    }

    /** Returns the enums that the members name and that no scriptable class holds, which go into the namespace. */
    public List<BoundType> looseEnums() {
        Map<TypeName, BoundType> found = new LinkedHashMap<>();
        members.stream()
                .flatMap(BoundMember::types)
                .flatMap(BoundType::flattened)
                .filter(type ->
                        type.kind() == BoundType.Kind.ENUM && type.scriptName().isEmpty())
                .forEach(type -> found.putIfAbsent(type.erased(), type));
        return List.copyOf(found.values());
    }
}
