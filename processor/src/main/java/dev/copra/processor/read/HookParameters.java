package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import dev.copra.annotations.Key;
import dev.copra.annotations.Service;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Hook;
import dev.copra.processor.model.HookKind;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides what is passed for each parameter of one hook: a service, or the event's value. */
final class HookParameters {
    private final TypeElement subject;
    private final ExecutableElement method;
    private final HookKind kind;
    private final Hook.Options options;
    private final Suppressions suppressions;
    private @Nullable VariableElement valueTaker;

    HookParameters(
            TypeElement subject,
            ExecutableElement method,
            HookKind kind,
            Hook.Options options,
            Suppressions suppressions) {
        this.subject = subject;
        this.method = method;
        this.kind = kind;
        this.options = options;
        this.suppressions = suppressions;
    }

    List<Hook.Argument> read() throws Misuse {
        List<Hook.Argument> arguments = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            arguments.add(isService(parameter.asType()) ? service(parameter) : value(parameter));
        }
        return List.copyOf(arguments);
    }

    boolean listensByType() {
        return kind == HookKind.EVENT && !(options instanceof Hook.EventName);
    }

    /** Returns what a hook that {@link #listensByType()} hears, once its parameters are read. */
    Hook.EventType eventType() throws Misuse {
        if (valueTaker == null) {
            throw new Misuse(method, Message.EVENT_MISSING, Names.of(method));
        }
        TypeMirror type = valueTaker.asType();
        if (type.getKind() != TypeKind.DECLARED) {
            throw new Misuse(
                    valueTaker, Message.EVENT_TYPE, Names.of(type), "Post a record that holds it, and take that.");
        }
        if (!TypeParts.isReifiable(type)) {
            throw new Misuse(
                    valueTaker,
                    Message.EVENT_TYPE,
                    Names.of(type),
                    "Write ? for its type arguments, or post a class without any.");
        }
        if (Classes.is(Classes.of(type), EngineTypes.EVENT_CUSTOM)) {
            throw new Misuse(valueTaker, Message.EVENT_NEEDS_NAME);
        }
        return new Hook.EventType(literal(valueTaker));
    }

    private static boolean isService(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED && Mark.isOn(Classes.of(type), Service.class);
    }

    private Hook.Argument service(VariableElement parameter) throws Misuse {
        if (!TypeParts.isReifiable(parameter.asType())) {
            suppressions.add("unchecked");
        }
        return new Hook.Service(literal(parameter));
    }

    private ClassName literal(VariableElement parameter) throws Misuse {
        TypeElement type = Classes.of(parameter.asType());
        Access.requireVisible(type, subject, parameter);
        suppressions.usesLiteral(type);
        return ClassName.get(type);
    }

    private Hook.Argument value(VariableElement parameter) throws Misuse {
        TypeMirror type = parameter.asType();
        String offered = offeredType();
        if (!listensByType()
                && (type.getKind() == TypeKind.TYPEVAR || !Names.erased(type).equals(offered))) {
            throw unknown(parameter, offered);
        }
        if (valueTaker != null) {
            var first = valueTaker.getSimpleName();
            throw listensByType()
                    ? new Misuse(parameter, Message.EVENT_TWICE, first, parameter.getSimpleName())
                    : new Misuse(
                            parameter,
                            Message.HOOK_VALUE_TWICE,
                            kind,
                            Names.of(type),
                            first,
                            parameter.getSimpleName());
        }
        valueTaker = parameter;
        return new Hook.Value();
    }

    private Misuse unknown(VariableElement parameter, @Nullable String offered) {
        TypeMirror type = parameter.asType();
        String allowed = offered == null ? "only services" : "one " + offered + ", and services";
        String mend = "keep the value in a field";
        if (type.getKind() == TypeKind.DECLARED
                && !Names.erased(type).matches("(java|dev\\.copra\\.(annotations|event|physics|scene))\\..*")) {
            mend = "annotate " + Names.of(Classes.of(type)) + " with @Service";
        } else if (offered != null && valueTaker == null) {
            mend = "change its type";
        }
        // With a wrong import, only the package tells the two apart.
        boolean isNamesake = offered != null && offered.endsWith("." + Names.of(type));
        String given = isNamesake ? Names.qualified(type) : Names.of(type);
        return new Misuse(parameter, Message.HOOK_PARAMETER, kind, given, parameter.getSimpleName(), allowed, mend);
    }

    private @Nullable String offeredType() {
        return switch (kind) {
            case UPDATE, EVERY -> "float";
            case TAP, TOUCH -> EngineTypes.TOUCH.canonicalName();
            case KEY_DOWN, KEY_UP -> Key.class.getName();
            case EVENT -> EngineTypes.EVENT_CUSTOM.canonicalName();
            case CONTACT -> EngineTypes.PHYSICS_CONTACT.canonicalName();
            default -> null;
        };
    }
}
