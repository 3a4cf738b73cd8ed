package dev.copra.maven.internal.desktop;

import static java.util.stream.Collectors.joining;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.Tool;
import java.io.File;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a game in a JVM of its own: on the module path if it is a module, and else on the class path. */
public final class GameProcess {
    private static final String NATIVE_ACCESS = "--enable-native-access=";
    private static final Set<Integer> INTERRUPTED = Set.of(130, 143);

    private GameProcess() {}

    /**
     * Returns once the game has ended.
     *
     * @param assets folders whose files come before their copies among the classes
     */
    public static void run(Game game, List<Path> assets, List<String> options, Path workingFolder) throws IOException {
        List<String> command = new ArrayList<>(options);
        boolean isModule = Files.exists(game.classPath().get(0).resolve("module-info.class"));
        command.addAll(isModule ? asModule(game, assets) : onClassPath(game, assets));
        int status = Tool.ofJdk("java").showIn(workingFolder, command);
        if (status != 0 && !INTERRUPTED.contains(status)) {
            throw new BuildException("The game ended with status " + status + ". Its own message is above.");
        }
    }

    private static List<String> onClassPath(Game game, List<Path> assets) {
        String path = path(Stream.concat(assets.stream(), game.classPath().stream()));
        return List.of(NATIVE_ACCESS + "ALL-UNNAMED", "-classpath", path, game.launcher());
    }

    private static List<String> asModule(Game game, List<Path> assets) {
        // LWJGL gives the natives of all systems one module name, so only the class path can hold them together.
        // The loader of LuaJIT finds its natives only if both are there.
        List<Path> natives = game.classPath().stream()
                .filter(entry -> entry.getFileName().toString().matches(".*-natives-.*|gdx-jnigen-loader-.*"))
                .toList();
        Path[] modules = game.classPath().stream()
                .filter(entry -> !natives.contains(entry))
                .toArray(Path[]::new);
        String name = ModuleFinder.of(modules[0])
                .findAll()
                .iterator()
                .next()
                .descriptor()
                .name();
        List<String> arguments = new ArrayList<>(List.of("--module-path", path(Stream.of(modules))));
        arguments.addAll(List.of("-classpath", path(natives.stream())));
        arguments.add(NATIVE_ACCESS + "ALL-UNNAMED," + String.join(",", resolve(name, modules)));
        if (!assets.isEmpty()) {
            arguments.add("--patch-module=" + name + "=" + path(assets.stream()));
        }
        arguments.add("--module=" + name + "/" + game.launcher());
        return arguments;
    }

    /** Returns the names of the modules that the JVM will load from the path. It warns of any other in a flag. */
    private static List<String> resolve(String root, Path[] modules) {
        try {
            Configuration graph = ModuleLayer.boot()
                    .configuration()
                    .resolveAndBind(ModuleFinder.of(modules), ModuleFinder.of(), Set.of(root));
            return graph.modules().stream().map(ResolvedModule::name).sorted().toList();
        } catch (FindException | ResolutionException e) {
            throw new BuildException("The game's modules do not fit together: " + e.getMessage(), e);
        }
    }

    private static String path(Stream<Path> entries) {
        return entries.map(Path::toString).collect(joining(File.pathSeparator));
    }
}
