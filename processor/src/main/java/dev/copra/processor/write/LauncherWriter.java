package dev.copra.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.copra.annotations.ResolutionPolicy;
import dev.copra.processor.model.EngineTypes;
import dev.copra.processor.model.Hook;
import dev.copra.processor.model.HookKind;
import dev.copra.processor.model.Jspecify;
import dev.copra.processor.model.Launcher;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes an {@code XLauncher}. */
final class LauncherWriter {
    private final Launcher launcher;
    private final ClassName subject;

    LauncherWriter(Launcher launcher) {
        this.launcher = launcher;
        this.subject = launcher.subject().name();
    }

    TypeSpec write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(launcher.name())
                .addJavadoc("Starts {@code $L}.\n", launcher.subject().title())
                .addAnnotations(Code.suppressing(launcher.suppressions(), launcher.hooks()))
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addSuperinterface(EngineTypes.APPLICATION_DELEGATE)
                .addMethod(Code.publicConstructor("Creates a launcher for one run of the game."))
                .addMethod(main())
                .addMethod(Code.override("getSettings")
                        .returns(EngineTypes.GAME_SETTINGS)
                        .addStatement(settings())
                        .build())
                .addMethod(Code.override("applicationDidFinishLaunching")
                        .returns(boolean.class)
                        .addCode(launcher.works() ? launch() : Code.standIn(subject))
                        .build())
                .addMethod(callback("applicationDidEnterBackground", HookKind.BACKGROUND))
                .addMethod(callback("applicationWillEnterForeground", HookKind.FOREGROUND))
                .addMethod(callback("applicationWillTerminate", HookKind.SHUTDOWN));
        if (launcher.works() && !launcher.hooks().isEmpty()) {
            TypeName field = launcher.subject().anyInstance();
            if (launcher.hasJspecify()) {
                field = field.annotated(
                        AnnotationSpec.builder(Jspecify.NULLABLE).build());
            }
            type.addField(field, "game", Modifier.PRIVATE);
        }
        return type.build();
    }

    private MethodSpec main() {
        return MethodSpec.methodBuilder("main")
                .addJavadoc("Plays the game, and exits with its status.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(String[].class, "args")
                .addStatement("$T.exit(new $T(new $T()).run())", System.class, EngineTypes.APPLICATION, launcher.name())
                .build();
    }

    private CodeBlock settings() {
        Launcher.Settings settings = launcher.settings();
        CodeBlock.Builder code = CodeBlock.builder()
                .add("return $T.of($S)", EngineTypes.GAME_SETTINGS, settings.id())
                .add("\n.withTitle($S)", settings.title())
                .add(
                        "\n.withDesignResolution($L, $L, $T.$L)",
                        settings.designWidth(),
                        settings.designHeight(),
                        ResolutionPolicy.class,
                        settings.policy())
                .add("\n.withFps($L)", settings.fps());
        if (settings.displayStats()) {
            code.add("\n.withDisplayStats(true)");
        }
        if (!settings.searchPaths().isEmpty()) {
            code.add(
                    "\n.withSearchPaths($L)",
                    settings.searchPaths().stream()
                            .map(path -> CodeBlock.of("$S", path))
                            .collect(CodeBlock.joining(",$W")));
        }
        if (!settings.startupScript().isEmpty()) {
            code.add("\n.withStartupScript($S)", settings.startupScript());
        }
        if (!settings.bindings().isEmpty()) {
            code.add(
                    "\n.withBindings($L)",
                    settings.bindings().stream()
                            .map(bound -> CodeBlock.of("$T.class", bound))
                            .collect(CodeBlock.joining(",$W")));
        }
        return code.build();
    }

    private CodeBlock launch() {
        CodeBlock created = CodeBlock.of(launcher.subject().typeParameters() == 0 ? "new $T()" : "new $T<>()", subject);
        CodeBlock.Builder code =
                CodeBlock.builder().addStatement(launcher.hooks().isEmpty() ? "$L" : "game = $L", created);
        for (Hook hook : hooks(HookKind.LAUNCH)) {
            if (hook.returnsBoolean()) {
                code.beginControlFlow("if (!$L)", call(hook))
                        .addStatement("return false")
                        .endControlFlow();
            } else {
                code.addStatement(call(hook));
            }
        }
        return code.addStatement("return true").build();
    }

    private MethodSpec callback(String name, HookKind kind) {
        MethodSpec.Builder method = Code.override(name);
        List<Hook> hooks = hooks(kind);
        if (!hooks.isEmpty()) {
            method.beginControlFlow("if (game != null)");
            hooks.forEach(hook -> method.addStatement(call(hook)));
            method.endControlFlow();
        }
        return method.build();
    }

    private List<Hook> hooks(HookKind kind) {
        return launcher.hooks().stream()
                .filter(hook -> launcher.works() && hook.kind() == kind)
                .toList();
    }

    private static CodeBlock call(Hook hook) {
        return Code.call(
                "game",
                hook,
                CodeBlock.of(""),
                type -> type.equals(EngineTypes.DIRECTOR)
                        ? CodeBlock.of("$T.getInstance()", EngineTypes.DIRECTOR)
                        : CodeBlock.of("$T.getInstance().getService($T.class)", EngineTypes.DIRECTOR, type));
    }
}
