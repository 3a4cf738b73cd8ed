package dev.copra.processor.read;

import com.palantir.javapoet.ClassName;
import dev.copra.annotations.GameDelegate;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Hook;
import dev.copra.processor.model.Jspecify;
import dev.copra.processor.model.Launcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a {@code @GameDelegate}. The launcher calls inherited hooks itself, so they are merged here. */
final class LauncherReader {
    // The limits of GameSettings, which would otherwise refuse these values at launch.
    private static final int MAX_SIDE = 16384;
    private static final int MAX_FPS = 1000;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{N}_$-]+(\\.[\\p{L}\\p{M}\\p{N}_$-]+)*");
    private static final Pattern SCRIPT = Pattern.compile("(?is).*\\.(lua|js|json)");

    private final Scope scope;
    private final TypeElement type;
    private final Mark mark;
    private final Predicate<TypeElement> isCompiledNow;

    LauncherReader(Scope scope, Predicate<TypeElement> isCompiledNow) {
        this.scope = scope;
        this.type = scope.type;
        this.mark = Mark.on(type, GameDelegate.class).orElseThrow();
        this.isCompiledNow = isCompiledNow;
    }

    Optional<Launcher> read(boolean isSound) {
        if (isSound && Classes.has(type, Modifier.ABSTRACT) && scope.passes(this::checkNoSettings)) {
            return Optional.empty();
        }
        if (!scope.passes(() -> scope.requireEngine(EngineTypes.APPLICATION_DELEGATE))) {
            return Optional.empty();
        }
        Suppressions suppressions = scope.suppressions();
        Launcher.Settings settings = settings(suppressions);
        Map<String, Hook> hooks = new LinkedHashMap<>();
        boolean works = isSound && scope.passes(() -> checkConstructor(suppressions)) && readHooks(hooks);
        return Optional.of(new Launcher(
                scope.subject(),
                settings,
                List.copyOf(hooks.values()),
                suppressions.toSet(),
                scope.canSee(Jspecify.NULLABLE),
                works && scope.problems().isEmpty()));
    }

    private void checkNoSettings() throws Misuse {
        for (String name : mark.names()) {
            if (mark.written(name) != null) {
                throw new Misuse(type, Message.DELEGATE_ABSTRACT, Names.of(type), name);
            }
        }
    }

    private void checkConstructor(Suppressions suppressions) throws Misuse {
        ExecutableElement constructor = Classes.blankConstructor(type)
                .orElseThrow(() -> new Misuse(type, Message.DELEGATE_CONSTRUCTOR, Names.of(type)));
        Optional<TypeMirror> checked = Classes.firstCheckedException(constructor);
        if (checked.isPresent()) {
            throw new Misuse(constructor, Message.DELEGATE_THROWS, Names.of(type), Names.of(checked.get()));
        }
        suppressions.uses(constructor);
    }

    private Launcher.Settings settings(Suppressions suppressions) {
        String id = text("id", type.getQualifiedName());
        if (!ID.matcher(id).matches()) {
            scope.report(mark.misuse("id", Message.DELEGATE_ID, id).problem);
        }
        return new Launcher.Settings(
                id,
                text("title", type.getSimpleName()),
                inRange("designWidth", MAX_SIDE),
                inRange("designHeight", MAX_SIDE),
                mark.constant("policy"),
                inRange("fps", MAX_FPS),
                mark.get("displayStats", Boolean.class),
                mark.list("searchPaths", String.class),
                startupScript(),
                bindings(suppressions));
    }

    private String startupScript() {
        String file = mark.get("startupScript", String.class);
        if (!file.isEmpty() && !SCRIPT.matcher(file).matches()) {
            scope.report(mark.misuse("startupScript", Message.DELEGATE_SCRIPT, file).problem);
        }
        return file;
    }

    private List<ClassName> bindings(Suppressions suppressions) {
        List<ClassName> bindings = new ArrayList<>();
        for (TypeMirror listed : mark.list("bindings", TypeMirror.class)) {
            scope.passes(() -> {
                if (listed.getKind() == TypeKind.ERROR) {
                    throw new Unresolved();
                }
                if (listed.getKind() != TypeKind.DECLARED || !ScriptNames.isScriptable(Classes.of(listed))) {
                    throw mark.misuse("bindings", Message.DELEGATE_BINDING, Names.of(listed));
                }
                Access.requireVisible(Classes.of(listed), type, type);
                suppressions.usesLiteral(Classes.of(listed));
                bindings.add(ClassName.get(Classes.of(listed)));
            });
        }
        return List.copyOf(bindings);
    }

    private String text(String name, CharSequence ifEmpty) {
        String text = mark.get(name, String.class);
        return text.isEmpty() ? ifEmpty.toString() : text;
    }

    private int inRange(String name, int max) {
        int value = mark.get(name, Integer.class);
        if (value < 1 || value > max) {
            scope.report(mark.misuse(name, Message.DELEGATE_RANGE, name, max, value).problem);
        }
        return value;
    }

    /** Fills a map from annotation and signature to hook, in which an override keeps the place of the original. */
    private boolean readHooks(Map<String, Hook> hooks) {
        HookReader reader = new HookReader(scope, Role.DELEGATE);
        boolean allRead = true;
        for (TypeElement owner : Classes.lineage(type)) {
            for (ExecutableElement method : Classes.methods(owner)) {
                if (!HookMark.isOn(method)) {
                    continue;
                }
                try {
                    List<Hook> read = reader.read(method);
                    ExecutableElement called = lastOverride(method);
                    if (!Access.canCall(called, type)) {
                        scope.report(Problem.at(
                                type, Message.INHERITED_HOOK_HIDDEN, Names.of(type), Names.withOwner(method)));
                    }
                    Suppressions suppressions = new Suppressions(scope.elements);
                    suppressions.uses(called);
                    read.forEach(hook ->
                            hooks.putIfAbsent(hook.kind() + hook.signature(), hook.suppressing(suppressions.toSet())));
                } catch (Misuse misuse) {
                    allRead = false;
                    blame(method, misuse);
                } catch (Unresolved unresolved) {
                    if (isCompiledNow.test(owner)) {
                        throw unresolved;
                    }
                    reportBroken(method);
                }
            }
        }
        return allRead;
    }

    /** Reports a hook's mistake, unless the reading of the class that declares it does. */
    private void blame(ExecutableElement method, Misuse misuse) {
        TypeElement owner = Classes.owner(method);
        try {
            new HookReader(new Scope(owner, scope.elements, scope.types), Role.DELEGATE).read(method);
            // It is sound where it stands, so it names a type that is hidden from this package.
            scope.report(new Problem(misuse.problem.text(), type, null, null));
        } catch (Misuse ownMistake) {
            if (!isCompiledNow.test(owner)) {
                reportBroken(method);
            }
        }
    }

    private void reportBroken(ExecutableElement method) {
        String name = Names.of(Classes.owner(method)) + "." + method.getSimpleName();
        scope.report(Problem.at(type, Message.INHERITED_HOOK_BROKEN, Names.of(type), name));
    }

    private ExecutableElement lastOverride(ExecutableElement hook) {
        return Classes.lineage(type).stream()
                .flatMap(owner -> Classes.methods(owner).stream())
                .filter(method -> InheritedHooks.matches(method, hook))
                .reduce((above, below) -> below)
                .orElse(hook);
    }
}
