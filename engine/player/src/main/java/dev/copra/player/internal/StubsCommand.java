package dev.copra.player.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.asset.internal.Names;
import dev.copra.platform.internal.HostException;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code copra stubs}. */
@Command(
        name = "stubs",
        description = "Writes the declarations with which editors complete the engine's classes and yours:"
                + " TypeScript to DIR/js, and Lua definitions to DIR/lua.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class StubsCommand implements Callable<Integer> {
    private static final String FOLDER = "META-INF/copra/stubs";

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "The folder to write to.")
    Path target;

    @Parameters(index = "1..*", paramLabel = "CLASSES", description = "Jars or class folders with @Scriptable classes.")
    List<Path> more = List.of();

    @Override
    public Integer call() throws IOException {
        for (Path classes : more) {
            if (copyFrom(classes) == 0) {
                throw new HostException(
                        classes + " has no declarations. Name a jar or a folder, such as target/classes,"
                                + " that was compiled with Copra's processor and has a @Scriptable class.");
            }
        }
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            int unused = copyFrom(Path.of(entry));
        }
        spec.commandLine().getOut().println("Wrote " + target.resolve("js") + " and " + target.resolve("lua"));
        return 0;
    }

    /** Returns how many files there were. */
    private int copyFrom(Path classes) throws IOException {
        if (!Files.isRegularFile(classes)
                || !Names.extension(classes.toString()).equals("jar")) {
            return copyTree(classes.resolve(FOLDER));
        }
        try (FileSystem jar = FileSystems.newFileSystem(classes)) {
            return copyTree(jar.getPath(FOLDER));
        }
    }

    private int copyTree(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            return 0;
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(root)) {
            files = all.filter(Files::isRegularFile).toList();
        }
        for (Path file : files) {
            Path copy = target.resolve(root.relativize(file).toString());
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return files.size();
    }
}
