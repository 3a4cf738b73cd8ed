package dev.copra.player.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.app.Director;
import dev.copra.platform.internal.HostException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code copra inspect}. */
@Command(
        name = "inspect",
        description =
                "Prints what the engine reads from an image, sprite sheet, animation, particle, font, map or sound"
                        + " file, as JSON, or says why it cannot be loaded.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The asset. The files that it names are loaded too.")
    Path asset;

    @Override
    public Integer call() throws IOException {
        Path file = asset.toAbsolutePath().normalize();
        if (!Files.isRegularFile(file)) {
            throw new HostException("There is no file " + file + ".");
        }
        Facts facts;
        try (SteppedGame game = new SteppedGame(requireNonNull(file.getParent()))) {
            facts = new Inspector(game, Director.getInstance()).inspect(String.valueOf(file.getFileName()));
        }
        spec.commandLine().getOut().println(facts.toJson());
        return 0;
    }
}
