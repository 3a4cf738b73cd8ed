package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.ScriptedClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Writes an {@code XBinding}. */
final class BindingWriter {
    /** Declarations in one method. The JVM refuses a method of over 65,535 bytes. */
    private static final int CHUNK = 64;
    /** Calls in one method. A usual one takes 20 bytes, and the JVM inlines no method of over 325. */
    private static final int CALL_CHUNK = 12;

    private static final CodeBlock THIS = CodeBlock.of("this");

    private final Binding binding;
    private final ClassName subject;
    private final TypeCode types = new TypeCode();
    private final Map<BoundMember, Integer> numbers = new HashMap<>();
    private final List<MethodSpec> chunks = new ArrayList<>();

    BindingWriter(Binding binding) {
        this.binding = binding;
        this.subject = binding.subject().name();
        binding.members().forEach(member -> numbers.putIfAbsent(member, numbers.size()));
    }

    TypeSpec write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(binding.name())
                .addJavadoc(
                        "Gives scripts {@code $L} as {@code $L}.\n",
                        binding.subject().title(),
                        binding.fullName())
                .addAnnotations(Code.suppressing(binding.suppressions()))
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(EngineTypes.BINDING, subject))
                .addMethod(Code.publicConstructor("For the engine."))
                .addMethod(declare());
        ClassName created = subject;
        ScriptedClass scripted = binding.scripted();
        if (scripted != null) {
            created = binding.name().nestedClass("Scripted" + subject.simpleName());
            type.addType(new ScriptedWriter(binding, scripted, types).write(created))
                    .alwaysQualify(scripted.nestedNames().toArray(String[]::new));
        }
        dispatch("call", true, created).ifPresent(type::addMethod);
        dispatch("callStatic", false, created).ifPresent(type::addMethod);
        types.adapt().ifPresent(type::addMethod);
        return type.addMethods(chunks).build();
    }

    private MethodSpec declare() {
        List<CodeBlock> statements = new ArrayList<>();
        statements.add(CodeBlock.of("members.name($S, $S)", binding.namespace(), binding.scriptName()));
        binding.members().forEach(member -> declaration(member).ifPresent(statements::add));
        binding.properties().forEach(property -> statements.add(property(property)));
        if (binding.assembler() != null) {
            statements.add(CodeBlock.of("members.value($L)", numbers.get(binding.assembler())));
        }
        binding.enums().forEach(nested -> statements.add(CodeBlock.of("members.nested($L)", types.of(nested, THIS))));

        MethodSpec.Builder declare = Code.override("declare").addParameter(EngineTypes.MEMBERS, "members");
        if (statements.size() <= CHUNK) {
            statements.forEach(declare::addStatement);
            return declare.build();
        }
        for (int start = 0; start < statements.size(); start += CHUNK) {
            MethodSpec.Builder chunk = chunk("declare", start / CHUNK).addParameter(EngineTypes.MEMBERS, "members");
            statements
                    .subList(start, Math.min(start + CHUNK, statements.size()))
                    .forEach(chunk::addStatement);
            chunks.add(chunk.build());
            declare.addStatement("$N(members)", chunk.build());
        }
        return declare.build();
    }

    private Optional<CodeBlock> declaration(BoundMember member) {
        Integer number = numbers.get(member);
        String name = member.scriptName();
        return switch (member.sort()) {
            case CONSTRUCTOR ->
                member.factories().isEmpty() && member.equals(binding.assembler())
                        ? Optional.empty()
                        : Optional.of(signature(CodeBlock.of("members.constructor($L)", number), member));
            case METHOD -> Optional.of(signature(CodeBlock.of("members.method($L, $S)", number, name), member));
            case FUNCTION, VALUE_METHOD ->
                Optional.of(signature(CodeBlock.of("members.function($L, $S)", number, name), member));
            case CONSTANT ->
                Optional.of(
                        CodeBlock.of("members.constant($L, $S, $L)", number, name, types.of(member.result(), THIS)));
            case FIELD_READ, FIELD_WRITE, COMPONENT -> Optional.empty();
        };
    }

    private CodeBlock signature(CodeBlock start, BoundMember member) {
        List<CodeBlock> calls = new ArrayList<>();
        for (BoundMember.Parameter parameter : member.parameters()) {
            String verb = member.takesMany(calls.size()) ? "takesMany" : "takes";
            calls.add(CodeBlock.of(".$L($S, $L)", verb, parameter.name(), types.of(parameter.type(), THIS)));
        }
        if (member.result().kind() != BoundType.Kind.VOID) {
            calls.add(CodeBlock.of(".returns($L)", types.of(member.result(), THIS)));
        }
        if (!member.factories().isEmpty()) {
            calls.add(member.factories().stream()
                    .map(factory -> CodeBlock.of("$S", factory))
                    .collect(CodeBlock.joining(", ", ".creates(", ")")));
        }
        calls.add(0, start);
        return CodeBlock.join(calls, calls.size() > 2 ? "\n" : "");
    }

    private CodeBlock property(Binding.Property property) {
        Integer getter = numbers.get(property.getter());
        BoundMember setter = property.setter();
        if (setter == null) {
            return CodeBlock.of(
                    "members.property($L, $S, $L)",
                    getter,
                    property.name(),
                    types.of(property.getter().result(), THIS));
        }
        CodeBlock type = types.of(setter.parameters().get(0).type(), THIS);
        return CodeBlock.of("members.property($L, $L, $S, $L)", getter, numbers.get(setter), property.name(), type);
    }

    /** Returns the method that calls either the members of objects or the others, if there are any. */
    private Optional<MethodSpec> dispatch(String name, boolean hasSelf, ClassName created) {
        Map<Integer, Map<Integer, CodeBlock>> cases = new TreeMap<>();
        numbers.forEach((member, number) -> {
            if (member.sort().hasSelf() == hasSelf) {
                cases.computeIfAbsent(number / CALL_CHUNK, chunk -> new TreeMap<>())
                        .put(number, CallCode.of(member, subject, created));
            }
        });
        if (cases.size() < 2) {
            return cases.values().stream()
                    .findFirst()
                    .map(only -> dispatcher(Code.override(name), hasSelf, "member", only));
        }
        Map<Integer, CodeBlock> outer = new TreeMap<>();
        cases.forEach((number, inner) -> {
            MethodSpec chunk = dispatcher(chunk(name, number), hasSelf, "member", inner);
            chunks.add(chunk);
            outer.put(number, CodeBlock.of(hasSelf ? "$N(member, self, call)" : "$N(member, call)", chunk));
        });
        return Optional.of(dispatcher(Code.override(name), hasSelf, "member / " + CALL_CHUNK, outer));
    }

    private MethodSpec dispatcher(
            MethodSpec.Builder method, boolean hasSelf, String key, Map<Integer, CodeBlock> cases) {
        method.addParameter(int.class, "member");
        if (hasSelf) {
            method.addParameter(subject, "self");
        }
        method.addParameter(EngineTypes.CALL, "call").addException(Throwable.class);
        method.beginControlFlow("switch ($L)", key);
        cases.forEach((number, code) -> method.addStatement("case $L -> $L", number, code));
        return method.addStatement("default -> throw unknown(member)")
                .endControlFlow()
                .build();
    }

    private static MethodSpec.Builder chunk(String name, int number) {
        return MethodSpec.methodBuilder(name + "Part" + number).addModifiers(Modifier.PRIVATE);
    }
}
