package dev.copra.player.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.asset.internal.Json;
import dev.copra.asset.internal.Value;
import dev.copra.platform.Image;
import dev.copra.platform.internal.HostException;
import dev.copra.script.ScriptLanguage;
import dev.copra.script.internal.Scripting;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A script game on disk.
 *
 * @param entry the script or {@code project.json} that starts it, relative to the root
 * @param size what its {@code config.json} asks for, if it has one
 */
record Project(
        Path root, String entry, String title, @Nullable Dimensions size) {
    private static final List<String> ENTRIES = List.of(
            "project.json",
            "main.js",
            "src/main.lua",
            "main.lua",
            "hello.lua",
            "Resources/main.lua",
            "Resources/hello.lua");

    /**
     * Reads a project's folder or its entry script.
     *
     * @throws HostException if there is nothing there, or a folder with no game
     */
    static Project at(Path given) throws IOException {
        Path path = given.toAbsolutePath().normalize();
        if (!Files.exists(path)) {
            throw new HostException("There is no " + path + ". Name a game's folder, or its first script.");
        }
        return Files.isDirectory(path) ? inFolder(path) : startedBy(path);
    }

    /** Returns the folders that scripts and assets are sought in. Lua's templates count on {@code src} and {@code res}. */
    String[] searchPaths() {
        return Scripting.languageOf(entry) == ScriptLanguage.LUA ? new String[] {"", "src", "res"} : new String[0];
    }

    /** Returns the name of its save folder, which its place makes unique. */
    String id() {
        String name = String.valueOf(root.getFileName()).replaceAll("[^A-Za-z0-9_-]", "_");
        return "copra-player." + name.substring(0, Math.min(name.length(), 40)) + "-"
                + Integer.toHexString(root.toString().hashCode());
    }

    private static Project inFolder(Path folder) throws IOException {
        Stream<String> named =
                settingsIn(folder).map(settings -> settings.get("entry").asString("")).stream();
        Path entry = Stream.concat(named.map(name -> name.replace('\\', '/')), ENTRIES.stream())
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new HostException("No game was found in " + folder + ", which has none of "
                        + String.join(", ", ENTRIES) + ". Name its first script instead."));
        return entry.startsWith(folder.resolve("Resources")) ? startedBy(entry) : of(folder, entry);
    }

    private static Project startedBy(Path script) throws IOException {
        Path folder = requireNonNull(script.getParent());
        Path above = folder.getParent();
        boolean isInSources = above != null && folder.endsWith("src") && languageOf(script) == ScriptLanguage.LUA;
        if (script.endsWith("main.js") && Files.isRegularFile(folder.resolve("project.json"))) {
            return of(folder, folder.resolve("project.json"));
        }
        return of(isInSources ? requireNonNull(above) : folder, script);
    }

    private static Project of(Path root, Path entry) throws IOException {
        Optional<Value> settings = languageOf(entry) == ScriptLanguage.LUA ? settingsIn(root) : Optional.empty();
        Path named = root.endsWith("Resources") && root.getParent() != null ? root.getParent() : root;
        return new Project(
                root,
                root.relativize(entry).toString().replace(File.separatorChar, '/'),
                settings.filter(each -> each.has("name"))
                        .map(each -> each.get("name").asString())
                        .orElse(String.valueOf(named.getFileName())),
                settings.filter(each -> each.has("width") && each.has("height"))
                        .map(Project::sizeOf)
                        .orElse(null));
    }

    /** The template gives the two sides in either order, and says apart from them which way up the game is. */
    private static Dimensions sizeOf(Value settings) {
        int width = settings.get("width").asIntBetween(1, Image.MAX_SIDE);
        int height = settings.get("height").asIntBetween(1, Image.MAX_SIDE);
        boolean isLandscape = settings.get("isLandscape").asBoolean(width >= height);
        return isLandscape == width >= height
                ? new Dimensions(width, height)
                : new Dimensions(/* width= */ height, /* height= */ width);
    }

    private static Optional<Value> settingsIn(Path folder) throws IOException {
        Path file = folder.resolve("config.json");
        if (!Files.isRegularFile(file) || Files.isRegularFile(folder.resolve("project.json"))) {
            return Optional.empty();
        }
        return Optional.of(Json.parse(file.toString(), Files.readAllBytes(file)))
                .filter(Value::isDictionary)
                .map(top -> top.get("init_cfg"))
                .filter(Value::isDictionary);
    }

    static ScriptLanguage languageOf(Path script) {
        return Scripting.languageOf(script.toString());
    }
}
