package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.Folders;
import dev.copra.maven.internal.GameFacts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Checks a game, dexes it, and packs, aligns and signs it. */
public final class ApkBuilder {
    private final Map<String, String> environment;
    private final AndroidTools tools;
    private final Consumer<String> warnings;

    /**
     * Finds the tools, by {@code ANDROID_HOME} and {@code PATH} in an environment.
     *
     * @throws BuildException naming those that are missing, and how to get them
     */
    public ApkBuilder(Map<String, String> environment, Consumer<String> warnings) {
        this.environment = environment;
        this.warnings = warnings;
        tools = AndroidTools.find(environment, AndroidTools.DEBIAN_FRAMEWORK);
    }

    /**
     * Writes an APK. The steps on the way are left in a folder, which is emptied first.
     *
     * @throws BuildException if the game or the request is at fault
     */
    public void build(ApkRequest request, Path work, Path apk) throws IOException {
        Files.deleteIfExists(apk);
        Folders.delete(work);
        Files.createDirectories(work);
        Path unaligned = work.resolve("unaligned.apk");
        try (Program program = new Program()) {
            gather(request, program);
            EntryPoint entry = EntryPoint.find(program, request.activity(), request.launcher());
            checkCalls(program, entry);
            String activity = EntryPoint.dotted(entry.activity());
            GameFacts game = GameFacts.read(program.loader(), EntryPoint.dotted(entry.launcher()));
            Path resources = Resources.pack(request, game, activity, tools, work);
            Path dex = work.resolve("dex");
            if (request.shrinkAgainst() == null) {
                new Dexer(program, warnings).dex(dex);
            } else {
                new Dexer(program, warnings).shrink(dex, activity, request.shrinkAgainst());
            }
            zip(resources, dex, program, unaligned);
        }
        Path aligned = work.resolve("aligned.apk");
        tools.zipalign().run(List.of("4", unaligned.toString(), aligned.toString()));
        SigningKey key = request.key() != null ? request.key() : SigningKey.debug(environment);
        Files.createDirectories(apk.toAbsolutePath().getParent());
        key.sign(tools.apksigner(), aligned, apk);
    }

    private static void gather(ApkRequest request, Program program) throws IOException {
        program.addFolder(request.androidFolder().resolve("assets"), "assets/");
        program.addKeepRules(request.androidFolder().resolve("proguard-rules.pro"));
        for (Path entry : request.game()) {
            program.add(entry, true);
        }
        for (Path entry : request.libraries()) {
            program.add(entry, false);
        }
        boolean hasLua = program.classes.containsKey("party/iroiro/luajava/luajit/LuaJit");
        if (hasLua && program.files.keySet().stream().noneMatch(name -> name.matches("lib/.*/libluajit.*\\.so"))) {
            throw new BuildException("Lua needs LuaJIT's libraries for Android. Add the dependency"
                    + " party.iroiro.luajava:android, of type aar with the classifier luajit, in luajava's version.");
        }
    }

    /** Passes over what only the desktop reaches, like a second {@code main} or a level editor. */
    private static void checkCalls(Program program, EntryPoint entry) throws IOException {
        ClassGraph graph = new ClassGraph(program);
        List<String> roots = new ArrayList<>(List.of(entry.activity()));
        roots.addAll(graph.concrete("dev/copra/spi/Wiring"));
        List<String> faults = ApiCheck.find(program, graph.reachableFrom(roots));
        if (!faults.isEmpty()) {
            throw new BuildException("The game would crash on Android 8 (API 26), which lacks these:\n  "
                    + String.join("\n  ", faults)
                    + "\nUse older ones, like collect(Collectors.toList()) for Stream.toList() and Paths.get for Path.of."
                    + " Or call them only after a test of Build.VERSION.SDK_INT, from a method marked @TargetApi.");
        }
    }

    private static void zip(Path resources, Path dex, Program program, Path apk) throws IOException {
        try (ApkZip zip = new ApkZip(apk);
                Stream<Path> dexFiles = Files.list(dex)) {
            zip.addAllOf(resources);
            for (Path file : dexFiles.sorted().toList()) {
                zip.add(file.getFileName().toString(), Files.readAllBytes(file));
            }
            for (Map.Entry<String, Path> file : program.files.entrySet()) {
                zip.add(file.getKey(), Files.readAllBytes(file.getValue()));
            }
            for (Map.Entry<String, String> service : program.services.entrySet()) {
                zip.add(service.getKey(), service.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
