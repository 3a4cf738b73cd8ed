package dev.copra.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.copra.annotations.Every;
import dev.copra.annotations.Key;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Hook;
import dev.copra.processor.model.HookKind;
import dev.copra.processor.model.Wiring;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes an {@code XWiring}. */
final class WiringWriter {
    private WiringWriter() {}

    static TypeSpec write(Wiring wiring) {
        TypeName node = wiring.subject().anyInstance();
        MethodSpec.Builder declare =
                Code.override("declare").addParameter(ParameterizedTypeName.get(EngineTypes.HOOKS, node), "hooks");
        wiring.hooks().forEach(hook -> declare.addCode(declaration(hook)));
        return TypeSpec.classBuilder(wiring.name())
                .addJavadoc(
                        "Connects the hooks of {@link $T}.\n", wiring.subject().name())
                .addAnnotations(Code.suppressing(wiring.suppressions(), wiring.hooks()))
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(EngineTypes.WIRING, node))
                .addMethod(Code.publicConstructor("For the engine, which finds this class by name."))
                .addMethod(declare.build())
                .build();
    }

    private static CodeBlock declaration(Hook hook) {
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("$S", hook.signature())));
        arguments.addAll(options(hook.options()));
        arguments.add(lambda(hook));
        if (hook.options() instanceof Hook.Keys keys) {
            keys.names().forEach(key -> arguments.add(CodeBlock.of("$T.$L", Key.class, key)));
        }
        // A block lambda brings its own line breaks, and addStatement or wrapping would indent them wrongly.
        boolean isBlock = hook.options() instanceof Hook.Keys && !hook.returnsBoolean();
        return CodeBlock.of("hooks.$L($L);\n", hooksMethod(hook), CodeBlock.join(arguments, isBlock ? ", " : ",$W"));
    }

    private static String hooksMethod(Hook hook) {
        if (hook.kind() == HookKind.TOUCH && !hook.returnsBoolean()) {
            return "watchTouch";
        }
        if (hook.options() instanceof Hook.EventName) {
            return "onNamedEvent";
        }
        String annotation = hook.kind().annotation().getSimpleName();
        return Character.toLowerCase(annotation.charAt(0)) + annotation.substring(1);
    }

    private static List<CodeBlock> options(Hook.Options options) {
        if (options instanceof Hook.Priority priority) {
            return List.of(CodeBlock.of("$L", priority.value()));
        }
        if (options instanceof Hook.Timer timer) {
            return List.of(
                    CodeBlock.of("$Lf", Float.toString(timer.interval())),
                    CodeBlock.of("$Lf", Float.toString(timer.delay())),
                    timer.repeat() == Every.FOREVER
                            ? CodeBlock.of("$T.FOREVER", Every.class)
                            : CodeBlock.of("$L", timer.repeat()));
        }
        if (options instanceof Hook.EventName name) {
            return List.of(CodeBlock.of("$S", name.value()));
        }
        return options instanceof Hook.EventType type ? List.of(CodeBlock.of("$T.class", type.value())) : List.of();
    }

    private static CodeBlock lambda(Hook hook) {
        return switch (hook.kind()) {
            case UPDATE, EVERY -> CodeBlock.of("(node, dt, services) -> $L", call(hook, CodeBlock.of("dt")));
            case TAP, TOUCH ->
                CodeBlock.of(
                        "(node, touch, services) -> $L", call(hook, CodeBlock.of("($T) touch", EngineTypes.TOUCH)));
            case KEY_DOWN, KEY_UP ->
                CodeBlock.of(
                        hook.returnsBoolean()
                                ? "(node, key, services) -> $L"
                                : "(node, key, services) -> {\n$>$L;\nreturn false;\n$<}",
                        call(hook, CodeBlock.of("key")));
            case EVENT ->
                CodeBlock.of(
                        "(node, event, services) -> $L",
                        call(
                                hook,
                                hook.options() instanceof Hook.EventName
                                        ? CodeBlock.of("($T) event", EngineTypes.EVENT_CUSTOM)
                                        : CodeBlock.of("event")));
            case CONTACT ->
                CodeBlock.of(
                        "(node, contact, services) -> $L",
                        call(hook, CodeBlock.of("($T) contact", EngineTypes.PHYSICS_CONTACT)));
            default -> CodeBlock.of("(node, services) -> $L", call(hook, CodeBlock.of("")));
        };
    }

    private static CodeBlock call(Hook hook, CodeBlock value) {
        return Code.call("node", hook, value, type -> CodeBlock.of("services.get($T.class)", type));
    }
}
