package dev.copra.res.internal;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.render.internal.sheet.AnimationFile;
import dev.copra.render.internal.sheet.Clip;
import dev.copra.render.internal.sheet.Sheet;
import dev.copra.render.internal.sheet.SheetFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names by which a game can ask for its assets, by kind. Sheets are read as the engine reads them. */
public final class Catalog {
    /** What systems, editors and archivers leave behind, and what describes a jar. */
    private static final Pattern NO_ASSET =
            Pattern.compile("(?is)(.*/)?(\\..*|__MACOSX/.*|Thumbs\\.db|desktop\\.ini)|.*~|META-INF/.*");

    private final Map<Kind, SortedSet<String>> names = new EnumMap<>(Kind.class);
    private final SheetFiles sheets =
            new SheetFiles(new FileUtils(ClassLoader.getPlatformClassLoader(), () -> Path.of("")));
    private final Set<String> variants;
    private final Consumer<String> warnings;

    /** @param variants folders that are left out of names, since the game has them as resolution directories */
    public Catalog(Collection<String> variants, Consumer<String> warnings) {
        this.variants = Set.copyOf(variants);
        this.warnings = warnings;
    }

    /** Adds the files under a folder, by their names within it. */
    public void addFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new AssetException("There is no folder of assets at " + folder + ".");
        }
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                add(folder.relativize(file).toString().replace(File.separatorChar, '/'), file);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Adds a file, which the game finds by a name with forward slashes. */
    public void add(String name, Path file) {
        if (NO_ASSET.matcher(name).matches()) {
            return;
        }
        if (name.contains("\\")) {
            warnings.accept(file + " has no constant, since Copra takes a backslash for a slash. Rename it.");
        } else if (name.contains("\uFFFD")) {
            warnings.accept(file + " has no constant, since Java cannot read its name. Build with LC_ALL=C.UTF-8.");
        } else {
            // A sprite would take "#1.png" for a frame.
            String plain = withoutVariants(name);
            put(kindOf(file), plain.startsWith("#") ? "./" + plain : plain);
        }
    }

    SortedSet<String> names(Kind kind) {
        return names.computeIfAbsent(kind, unused -> new TreeSet<>());
    }

    private String withoutVariants(String name) {
        List<String> steps = new ArrayList<>(List.of(name.split("/", -1)));
        if (steps.size() > 1 && variants.contains(steps.get(steps.size() - 2))) {
            steps.remove(steps.size() - 2);
        }
        return String.join("/", steps);
    }

    private Kind kindOf(Path file) {
        return switch (Names.extension(file.toString())) {
            case "png", "jpg", "jpeg" -> Kind.IMAGES;
            case "ttf", "otf", "ttc", "fnt" -> Kind.FONTS;
            case "wav", "ogg", "mp3" -> Kind.SOUNDS;
            case "tmx", "tmj" -> Kind.MAPS;
            case "plist", "json" -> read(file.toAbsolutePath().toString());
            default -> Kind.FILES;
        };
    }

    /** Tells the kind by the content, and adds the names that are inside. */
    private Kind read(String path) {
        try {
            Value top = sheets.parse(path);
            if (SheetFiles.isSheet(top)) {
                Sheet sheet = sheets.read(path, top);
                sheet.pages().stream()
                        .flatMap(page -> page.frames().stream())
                        .flatMap(frame -> frame.names().stream())
                        .forEach(name -> put(Kind.FRAMES, "#" + name));
                addAnimations(sheet.clips());
                return Kind.SHEETS;
            }
            if (!SheetFiles.isJson(path) && AnimationFile.isOne(top)) {
                addAnimations(AnimationFile.read(top).clips());
            } else if (top.isDictionary() && top.has("maxParticles")) {
                return Kind.PARTICLES;
            } else if (top.isDictionary() && top.has("layers") && top.has("tilewidth")) {
                return Kind.MAPS;
            }
        } catch (AssetException e) {
            // It may be data in a dialect that the game reads by itself.
            warnings.accept(e.getMessage() + " It is among Res.Files, and no name inside it has a constant.");
        }
        return Kind.FILES;
    }

    private void addAnimations(List<Clip> clips) {
        clips.forEach(clip -> put(Kind.ANIMATIONS, clip.names().get(0)));
    }

    private void put(Kind kind, String name) {
        if (name.length() > ResClass.LONGEST_NAME) {
            warnings.accept("The name " + Place.quote(name) + " is too long for a constant.");
        } else {
            names(kind).add(name);
        }
    }
}
