package dev.copra.player.internal;

import dev.copra.res.internal.Catalog;
import dev.copra.res.internal.ResClass;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code copra res}. */
@Command(name = "res", description = "Writes the Java class Res, which has a constant for each asset.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ResCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "ASSETS", description = "The folders that the game reads its assets from.")
    List<Path> folders;

    @Option(names = "--package", required = true, paramLabel = "NAME", description = "The package of the class.")
    String packageName;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The source root to write under.")
    Path sourceRoot;

    @Option(
            names = "--variants",
            split = ",",
            paramLabel = "NAME",
            description = "The game's resolution directories, such as hd,sd, which are left out of names.")
    List<String> variants = List.of();

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Catalog catalog = new Catalog(variants, warning -> err.println("copra: warning: " + warning));
        for (Path folder : folders) {
            catalog.addFolder(folder);
        }
        err.flush();
        ResClass.write(catalog, packageName, sourceRoot);
        return 0;
    }
}
