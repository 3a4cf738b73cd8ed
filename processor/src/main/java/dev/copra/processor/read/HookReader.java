package dev.copra.processor.read;

import dev.copra.annotations.Every;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Hook;
import dev.copra.processor.model.HookKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads hook methods for the wiring or launcher of one class. */
final class HookReader {
    private final Scope scope;
    private final Role role;

    HookReader(Scope scope, Role role) {
        this.scope = scope;
        this.role = role;
    }

    /** Returns one hook for each hook annotation on the method. */
    List<Hook> read(ExecutableElement method) throws Misuse {
        List<Hook> hooks = new ArrayList<>();
        for (HookMark hookMark : HookMark.on(method)) {
            HookKind kind = hookMark.kind();
            TypeParts.signature(method).forEach(TypeParts::named);
            checkPlace(method, kind);
            checkDeclaration(method, kind);

            Suppressions suppressions = new Suppressions(scope.elements);
            suppressions.uses(method);
            Hook.Options options = options(kind, hookMark.mark());
            HookParameters parameters = new HookParameters(scope.type, method, kind, options, suppressions);
            List<Hook.Argument> arguments = parameters.read();
            hooks.add(new Hook(
                    kind,
                    parameters.listensByType() ? parameters.eventType() : options,
                    method.getSimpleName().toString(),
                    Names.signature(method),
                    arguments,
                    method.getReturnType().getKind() == TypeKind.BOOLEAN,
                    suppressions.toSet()));
        }
        return hooks;
    }

    private void checkPlace(ExecutableElement method, HookKind kind) throws Misuse {
        if (role == Role.DELEGATE && !kind.suitsDelegate()) {
            throw new Misuse(method, Message.HOOK_NEEDS_NODE, kind);
        }
        if (kind == HookKind.CONTACT
                && scope.elements.getTypeElement(EngineTypes.PHYSICS_CONTACT.canonicalName()) == null) {
            throw new Misuse(method, Message.HOOK_NEEDS_PHYSICS, kind);
        }
        if (role != Role.DELEGATE && !kind.suitsNode()) {
            throw new Misuse(
                    method,
                    Message.HOOK_NEEDS_DELEGATE,
                    kind,
                    kind == HookKind.LAUNCH ? HookKind.READY : HookKind.CLEANUP);
        }
    }

    private static void checkDeclaration(ExecutableElement method, HookKind kind) throws Misuse {
        String name = Names.of(method);
        if (Classes.has(method, Modifier.PRIVATE)) {
            throw new Misuse(method, Message.HOOK_PRIVATE, kind, name);
        }
        if (Classes.has(method, Modifier.STATIC)) {
            throw new Misuse(method, Message.HOOK_STATIC, kind, name);
        }
        TypeMirror result = method.getReturnType();
        if (result.getKind() != TypeKind.VOID && !(result.getKind() == TypeKind.BOOLEAN && kind.mayReturnBoolean())) {
            throw new Misuse(
                    method,
                    Message.HOOK_RETURN,
                    kind,
                    name,
                    Names.of(result),
                    kind.mayReturnBoolean() ? "void or boolean" : "void");
        }
        Optional<TypeMirror> checked = Classes.firstCheckedException(method);
        if (checked.isPresent()) {
            throw new Misuse(method, Message.HOOK_THROWS, kind, name, Names.of(checked.get()));
        }
    }

    private static Hook.Options options(HookKind kind, Mark mark) throws Misuse {
        return switch (kind) {
            case UPDATE -> new Hook.Priority(mark.get("priority", Integer.class));
            case EVERY -> timer(mark);
            case KEY_DOWN, KEY_UP ->
                new Hook.Keys(mark.list("value", VariableElement.class).stream()
                        .map(key -> key.getSimpleName().toString())
                        .distinct()
                        .toList());
            case EVENT -> {
                String name = mark.get("value", String.class);
                yield name.isEmpty() ? new Hook.NoOptions() : new Hook.EventName(name);
            }
            default -> new Hook.NoOptions();
        };
    }

    private static Hook.Timer timer(Mark mark) throws Misuse {
        float interval = seconds(mark, "value", "an interval");
        float delay = seconds(mark, "delay", "a delay");
        int repeat = mark.get("repeat", Integer.class);
        if (repeat < Every.FOREVER) {
            throw mark.misuse("repeat", Message.TIMER_REPEAT, repeat);
        }
        return new Hook.Timer(interval, delay, repeat);
    }

    private static float seconds(Mark mark, String name, String meaning) throws Misuse {
        float seconds = mark.get(name, Float.class);
        if (!Float.isFinite(seconds) || seconds < 0) {
            throw mark.misuse(name, Message.TIMER_SECONDS, meaning, seconds);
        }
        return seconds;
    }
}
