package dev.copra.maven;

import dev.copra.asset.AssetException;
import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.IconFile;
import dev.copra.res.internal.Catalog;
import dev.copra.res.internal.ResClass;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.DirectoryScanner;
import org.jspecify.annotations.Nullable;

/** Writes the class Res, with a constant for each of the project's resources, and removes the copies of deleted ones. */
@Mojo(name = "res", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class ResMojo extends AbstractMojo {
    private static final String WINDOW_ICON = "META-INF/copra/icon.png";

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    /** The package of the class. */
    @Parameter(defaultValue = "${project.groupId}")
    private String resPackage;

    /** The game's resolution directories, such as hd and sd, which are left out of names. */
    @Parameter
    private List<String> variants = List.of();

    /** A square PNG, which the game's window shows. */
    @Parameter
    private @Nullable File icon;

    /** For Maven. */
    public ResMojo() {}

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        Path target = Path.of(project.getBuild().getDirectory());
        Path sourceRoot = target.resolve("generated-sources/copra");
        try {
            Map<String, Path> assets = assets();
            Catalog catalog = new Catalog(variants, getLog()::warn);
            assets.forEach(catalog::add);
            removeOthers(sourceRoot, ResClass.write(catalog, resPackage, sourceRoot));
            removeDeleted(assets.keySet(), target.resolve("maven-status/copra-assets"));
            if (!assets.containsKey(WINDOW_ICON)) {
                copyIcon(classes().resolve(WINDOW_ICON));
            }
        } catch (AssetException | BuildException e) {
            throw new MojoFailureException(e.getMessage());
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot write Res", e);
        }
        project.addCompileSourceRoot(sourceRoot.toString());
    }

    /** Returns the files that Maven copies, by the names that they get. */
    private Map<String, Path> assets() {
        Map<String, Path> assets = new TreeMap<>();
        for (Resource resource : project.getResources()) {
            Path folder = project.getBasedir().toPath().resolve(resource.getDirectory());
            Path inside = Path.of(Objects.toString(resource.getTargetPath(), ""));
            Path place = classes().resolve(inside).normalize();
            if (Files.isDirectory(folder) && place.startsWith(classes())) {
                for (String name : scan(folder, resource)) {
                    String copy = classes().relativize(place.resolve(name)).toString();
                    assets.put(copy.replace(File.separatorChar, '/'), folder.resolve(name));
                }
            }
        }
        return assets;
    }

    private static String[] scan(Path folder, Resource resource) {
        DirectoryScanner scanner = new DirectoryScanner();
        scanner.setBasedir(folder.toFile());
        if (!resource.getIncludes().isEmpty()) {
            scanner.setIncludes(resource.getIncludes().toArray(String[]::new));
        }
        scanner.setExcludes(resource.getExcludes().toArray(String[]::new));
        scanner.addDefaultExcludes();
        scanner.scan();
        return scanner.getIncludedFiles();
    }

    /** Removes the class that an earlier build wrote in another package. */
    private static void removeOthers(Path sourceRoot, Path current) throws IOException {
        try (Stream<Path> files = Files.walk(sourceRoot)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!Files.isSameFile(file, current)) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Maven leaves the copy of a deleted file among the classes, where a plain string would find it and a jar take it. */
    private void removeDeleted(Set<String> names, Path record) throws IOException {
        String before = Files.exists(record) ? Files.readString(record) : "";
        for (String name : before.split("\0", -1)) {
            Path copy = classes().resolve(name);
            if (!names.contains(name) && Files.isRegularFile(copy)) {
                Files.delete(copy);
            }
        }
        Files.createDirectories(record.getParent());
        Files.writeString(record, String.join("\0", names));
    }

    private void copyIcon(Path copy) throws IOException {
        if (icon == null) {
            Files.deleteIfExists(copy);
            return;
        }
        IconFile.check(icon.toPath());
        if (!Files.exists(copy) || Files.mismatch(icon.toPath(), copy) >= 0) {
            Files.createDirectories(copy.getParent());
            Files.copy(icon.toPath(), copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private Path classes() {
        return Path.of(project.getBuild().getOutputDirectory()).normalize();
    }
}
