package dev.copra.maven.internal.apk;

import com.android.tools.r8.ArchiveClassFileProvider;
import com.android.tools.r8.BaseCompilerCommand;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.CompilationMode;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.Diagnostic;
import com.android.tools.r8.DiagnosticsHandler;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import dev.copra.maven.internal.BuildException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Turns a program's classes into dex files. */
final class Dexer implements DiagnosticsHandler {
    private final Program program;
    private final Consumer<String> warnings;
    private final List<String> errors = new ArrayList<>();

    Dexer(Program program, Consumer<String> warnings) {
        this.program = program;
        this.warnings = warnings;
    }

    /** Keeps every class, so that whatever a game or a library finds by reflection is there. */
    void dex(Path folder) throws IOException {
        try {
            D8.run(fill(D8Command.builder(this), folder)
                    .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
                    .build());
        } catch (CompilationFailedException e) {
            throw failure(e);
        }
    }

    /** Drops what neither the Activity nor a keep rule reaches. Names stay, so that stack traces can be read. */
    void shrink(Path folder, String activity, Path androidClasses) throws IOException {
        List<String> rules = new ArrayList<>(program.keepRules);
        rules.add("-dontobfuscate");
        rules.add("-dontoptimize");
        rules.add("-keepattributes SourceFile,LineNumberTable");
        rules.add(PlatformClasses.RULE);
        rules.add("-keep class " + activity + " { <init>(); }");
        program.services.values().stream()
                .flatMap(String::lines)
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(provider -> !provider.isEmpty())
                .forEach(provider -> rules.add("-keep class " + provider + " { <init>(); }"));
        try (ArchiveClassFileProvider android = new ArchiveClassFileProvider(androidClasses)) {
            R8.run(fill(R8Command.builder(this), folder)
                    .addLibraryResourceProvider(
                            new PlatformClasses(program, List.of(JdkClassFileProvider.fromSystemJdk(), android)))
                    .addProguardConfiguration(rules, Origin.unknown())
                    .build());
        } catch (CompilationFailedException e) {
            throw failure(e);
        }
    }

    @Override
    public synchronized void error(Diagnostic error) {
        errors.add(error.getDiagnosticMessage());
    }

    @Override
    public void warning(Diagnostic warning) {
        warnings.accept(warning.getDiagnosticMessage());
    }

    /** These are of rules that match nothing and the like. */
    @Override
    public void info(Diagnostic info) {}

    private <B extends BaseCompilerCommand.Builder<?, B>> B fill(B command, Path folder) throws IOException {
        program.classes.values().forEach(bytes -> command.addClassProgramData(bytes, Origin.unknown()));
        return command.setMinApiLevel(ApkRequest.MIN_SDK)
                .setMode(CompilationMode.RELEASE)
                .setOutput(Files.createDirectories(folder), OutputMode.DexIndexed);
    }

    private synchronized BuildException failure(CompilationFailedException cause) {
        return new BuildException("The classes cannot be turned into dex:\n" + String.join("\n", errors), cause);
    }
}
