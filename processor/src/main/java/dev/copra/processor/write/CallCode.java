package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the statement with which a binding calls one member. */
final class CallCode {
    private CallCode() {}

    /** {@code created} is the class that constructors make. */
    static CodeBlock of(BoundMember member, ClassName subject, ClassName created) {
        List<CodeBlock> arguments = IntStream.range(0, member.parameters().size())
                .mapToObj(index -> argument(member.parameters().get(index).type(), index))
                .toList();
        String name = member.javaName();
        CodeBlock all = CodeBlock.join(arguments, ",$W");
        CodeBlock expression = switch (member.sort()) {
            case CONSTRUCTOR -> CodeBlock.of("new $T($L)", created, all);
            case METHOD, COMPONENT -> CodeBlock.of("self.$L($L)", name, all);
            case FUNCTION -> CodeBlock.of("$T.$L($L)", subject, name, all);
            case VALUE_METHOD ->
                CodeBlock.of(
                        "$L.$L($L)",
                        arguments.get(0),
                        name,
                        CodeBlock.join(arguments.subList(1, arguments.size()), ",$W"));
            case CONSTANT -> CodeBlock.of("$T.$L", subject, name);
            case FIELD_READ -> CodeBlock.of("self.$L", name);
            case FIELD_WRITE -> CodeBlock.of("self.$L = $L", name, all);
        };
        BoundType result = member.result();
        if (result.kind() == BoundType.Kind.VOID && member.sort() != BoundMember.Sort.CONSTRUCTOR) {
            return expression;
        }
        if (result.kind() == BoundType.Kind.NUMBER && result.java().isPrimitive()) {
            return CodeBlock.of(
                    result.java().equals(TypeName.LONG) ? "call.giveNumber((double) $L)" : "call.giveNumber($L)",
                    expression);
        }
        return CodeBlock.of("call.give($L)", expression);
    }

    /** Each argument has its exact type, so that the compiler picks the same overload. */
    private static CodeBlock argument(BoundType type, int index) {
        TypeName java = type.java();
        if (!java.isPrimitive()) {
            return CodeBlock.of("call.<$T>get($L)", java, index);
        } else if (java.equals(TypeName.BYTE) || java.equals(TypeName.SHORT)) {
            return CodeBlock.of("($T) call.getInt($L)", java, index);
        }
        String name = java.toString();
        return CodeBlock.of("call.get$L$L($L)", Character.toUpperCase(name.charAt(0)), name.substring(1), index);
    }
}
