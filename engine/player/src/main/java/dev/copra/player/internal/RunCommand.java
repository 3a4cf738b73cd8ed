package dev.copra.player.internal;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.app.Application;
import dev.copra.spi.GameSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code copra run}. */
@Command(name = "run", description = "Plays a game.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
    private static final Dimensions DEFAULT_SIZE = new Dimensions(960, 640);

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "PATH", description = "A project's folder, or its first .js or .lua script.")
    Path path;

    @Option(
            names = "--watch",
            description = "Reload scripts and images when they change, and go on after a script's error.")
    boolean watch;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Dimensions.Converter.class,
            description = "The size of the window.")
    @Nullable
    Dimensions size;

    @Option(
            names = "--design",
            paramLabel = "WxH",
            converter = Dimensions.Converter.class,
            description = "The design resolution, for a game whose C++ host used to set it.")
    @Nullable
    Dimensions design;

    @Option(names = "--headless", description = "Draw off screen, with no sound, and save to a temporary folder.")
    boolean headless;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Play N frames at a fixed step, as fast as possible, then end.")
    @Nullable
    Integer frames;

    @Option(names = "--screenshot", paramLabel = "F.png", description = "Write the last frame to a file.")
    @Nullable
    Path screenshot;

    @Option(names = "--data", paramLabel = "DIR", description = "Keep saves in this folder.")
    @Nullable
    Path data;

    @Option(names = "--record", paramLabel = "FILE", description = "Record the run, so that it can be replayed.")
    @Nullable
    Path recording;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play a recording frame for frame, then end.")
    @Nullable
    Path replay;

    @Option(
            names = "--debug",
            negatable = true,
            description = "Start with the debug overlay open, or turn it off. Otherwise F12 opens it.")
    @Nullable
    Boolean debug;

    @Override
    public Integer call() throws IOException {
        if (frames != null && (frames < 1 || frames > 999_999_999)) {
            throw new ParameterException(
                    spec.commandLine(), "--frames must be from 1 to 999999999, not " + frames + ".");
        }
        Project project = Project.at(path);
        Dimensions points = Stream.of(design, project.size(), size)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(DEFAULT_SIZE);
        GameSettings settings = GameSettings.of(project.id())
                .withTitle(project.title())
                .withDesignResolution(points.width(), points.height(), ResolutionPolicy.SHOW_ALL)
                .withSearchPaths(project.searchPaths())
                .withStartupScript(project.entry());
        Map<String, @Nullable Object> flags = new HashMap<>();
        flags.put("copra.watch", watch ? project.root() : null);
        flags.put("copra.size", size);
        flags.put("copra.headless", headless ? "true" : null);
        flags.put("copra.frames", frames);
        flags.put("copra.screenshot", screenshot);
        flags.put("copra.data", data);
        flags.put("copra.record", recording);
        flags.put("copra.replay", replay);
        flags.put("copra.debug", debug);
        return new Application(new FolderDelegate(project.root(), settings))
                .run(name -> Objects.toString(flags.get(name), System.getProperty(name)));
    }
}
