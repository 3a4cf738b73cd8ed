package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.EngineTypes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Writes the expressions that describe types to the engine, and the lambdas that stand for scripts' functions. */
final class TypeCode {
    private final Map<TypeName, BoundType> callbacks = new LinkedHashMap<>();

    /** Returns a {@code ScriptType}; {@code binding} is an expression for the binding that adapts callbacks. */
    CodeBlock of(BoundType type, CodeBlock binding) {
        ClassName types = EngineTypes.SCRIPT_TYPE;
        TypeName erased = type.erased();
        CodeBlock code = switch (type.kind()) {
            case VOID, ANY, STRING -> CodeBlock.of("$T.$L", types, type.kind());
            case BOOLEAN, NUMBER, CHARACTER -> primitive(erased);
            case ENUM -> CodeBlock.of("$T.enumeration($T.class, $T.values())", types, erased, erased);
            case OBJECT -> CodeBlock.of("$T.object($T.class)", types, erased);
            case VALUE -> CodeBlock.of("$T.value($T.class)", types, erased);
            case LIST -> CodeBlock.of("$T.list($L)", types, of(type.first(), binding));
            case SET -> CodeBlock.of("$T.set($L)", types, of(type.first(), binding));
            case MAP -> CodeBlock.of("$T.map($L)", types, of(type.first(), binding));
            case ARRAY -> CodeBlock.of("$T.array($L, new $T {})", types, of(type.first(), binding), erased);
            case CALLBACK -> callback(type, binding);
        };
        return type.nullness() == BoundType.Nullness.NEVER ? code : CodeBlock.of("$L.orNull()", code);
    }

    /** Returns the binding's {@code adapt}, for the callbacks written so far, if there were any. */
    Optional<MethodSpec> adapt() {
        if (callbacks.isEmpty()) {
            return Optional.empty();
        }
        CodeBlock.Builder cases = CodeBlock.builder();
        int number = 0;
        for (BoundType callback : callbacks.values()) {
            cases.add("case $L -> ($T) $L;\n", number++, callback.java(), lambda(callback));
        }
        return Optional.of(Code.override("adapt")
                .returns(Object.class)
                .addParameter(int.class, "callback")
                .addParameter(EngineTypes.CALLBACK, "function")
                .addCode("return switch (callback) {\n$>$Ldefault -> throw unknown(callback);\n$<};\n", cases.build())
                .build());
    }

    /** Returns variables as the arguments of a method that takes {@code Object...}, which must not spread an array. */
    static CodeBlock arguments(List<String> names, List<BoundType> types) {
        if (names.size() == 1 && types.get(0).kind() == BoundType.Kind.ARRAY) {
            return CodeBlock.of("($T) $L", Object.class, names.get(0));
        }
        return names.stream().map(name -> CodeBlock.of("$L", name)).collect(CodeBlock.joining(", "));
    }

    private static CodeBlock primitive(TypeName type) {
        CodeBlock plain = CodeBlock.of(
                "$T.$L", EngineTypes.SCRIPT_TYPE, type.unbox().toString().toUpperCase(Locale.ROOT));
        return type.isPrimitive() ? plain : CodeBlock.of("$T.boxed($L)", EngineTypes.SCRIPT_TYPE, plain);
    }

    private CodeBlock callback(BoundType type, CodeBlock binding) {
        callbacks.putIfAbsent(type.java(), type);
        int number = List.copyOf(callbacks.keySet()).indexOf(type.java());
        CodeBlock parts = type.parts().stream().map(part -> of(part, binding)).collect(CodeBlock.joining(",$W"));
        return CodeBlock.of(
                "$T.callback($T.class, $L, $L,$W$L)", EngineTypes.SCRIPT_TYPE, type.erased(), binding, number, parts);
    }

    private static CodeBlock lambda(BoundType callback) {
        List<String> names = callback.names().stream()
                .map(name -> name.equals("callback") || name.equals("function") ? name + "_" : name)
                .toList();
        String parameters = names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")";
        CodeBlock arguments = arguments(names, callback.parameters());
        BoundType result = callback.first();
        return result.kind() == BoundType.Kind.VOID
                ? CodeBlock.of("$L -> function.run($L)", parameters, arguments)
                : CodeBlock.of(
                        "$L -> function.<$T>call($L)", parameters, result.java().box(), arguments);
    }
}
