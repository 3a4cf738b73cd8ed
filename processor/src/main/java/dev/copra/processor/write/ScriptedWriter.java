package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.ScriptedClass;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the subclass inside a binding that scripts create. */
final class ScriptedWriter {
    private static final String FIELD = "copraOverrides";

    private final Binding binding;
    private final ScriptedClass scripted;
    private final TypeCode types;

    ScriptedWriter(Binding binding, ScriptedClass scripted, TypeCode types) {
        this.binding = binding;
        this.scripted = scripted;
        this.types = types;
    }

    TypeSpec write(ClassName name) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(binding.subject().name())
                .addSuperinterface(EngineTypes.SCRIPTED)
                .addField(EngineTypes.OVERRIDES, FIELD, Modifier.PRIVATE);
        for (ScriptedClass.Method constructor : scripted.constructors()) {
            type.addMethod(declare(MethodSpec.constructorBuilder(), constructor)
                    .addStatement("super($L)", String.join(", ", names(constructor)))
                    .build());
        }
        type.addMethod(Code.override(FIELD)
                .returns(EngineTypes.OVERRIDES)
                .addStatement("return $L", FIELD)
                .build());
        type.addMethod(Code.override(FIELD)
                .addParameter(EngineTypes.OVERRIDES, "overrides")
                .addStatement("$L = overrides", FIELD)
                .build());
        scripted.overrides().forEach(method -> type.addMethod(override(method)));
        return type.build();
    }

    private MethodSpec override(ScriptedClass.Method method) {
        BoundMember member = method.member();
        boolean isVoid = member.result().kind() == BoundType.Kind.VOID;
        MethodSpec.Builder spec = declare(MethodSpec.methodBuilder(member.javaName()), method)
                .addAnnotation(Override.class)
                .addModifiers(method.access())
                .returns(method.returnType())
                .beginControlFlow("if ($1L != null && $1L.has(this, $2S))", FIELD, member.scriptName())
                .addStatement(toScript(method))
                .nextControlFlow("else");
        if (method.isAbstract()) {
            spec.addStatement(
                    "throw $T.missing($S, $S)", EngineTypes.OVERRIDES, binding.fullName(), member.scriptName());
        } else {
            spec.addStatement(
                    "$Lsuper.$L($L)", isVoid ? "" : "return ", member.javaName(), String.join(", ", names(method)));
        }
        return spec.endControlFlow().build();
    }

    private CodeBlock toScript(ScriptedClass.Method method) {
        BoundMember member = method.member();
        CodeBlock arguments = TypeCode.arguments(
                names(method),
                member.parameters().stream().map(BoundMember.Parameter::type).toList());
        if (member.varargs()) {
            arguments = CodeBlock.of("$L.spread($L)", FIELD, arguments);
        }
        CodeBlock rest = arguments.isEmpty() ? arguments : CodeBlock.of(", $L", arguments);
        if (member.result().kind() == BoundType.Kind.VOID) {
            return CodeBlock.of("$L.run($S$L)", FIELD, member.scriptName(), rest);
        }
        CodeBlock result = types.of(member.result(), CodeBlock.of("new $T()", binding.name()));
        return CodeBlock.of(
                "return $L.<$T>call($S, $L$L)", FIELD, method.returnType().box(), member.scriptName(), result, rest);
    }

    private static MethodSpec.Builder declare(MethodSpec.Builder spec, ScriptedClass.Method method) {
        List<String> names = names(method);
        for (int i = 0; i < names.size(); i++) {
            spec.addParameter(method.parameterTypes().get(i), names.get(i));
        }
        return spec.varargs(method.member().varargs()).addExceptions(method.exceptions());
    }

    private static List<String> names(ScriptedClass.Method method) {
        return method.member().parameters().stream()
                .map(BoundMember.Parameter::name)
                .toList();
    }
}
