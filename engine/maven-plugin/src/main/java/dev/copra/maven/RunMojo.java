package dev.copra.maven;

import dev.copra.maven.internal.desktop.Game;
import dev.copra.maven.internal.desktop.GameProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the game and runs it on its source assets, which reload as they change. It gets each -Dcopra.* flag. */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class RunMojo extends DesktopMojo {
    @Parameter(defaultValue = "${session.userProperties}", readonly = true)
    private Properties userProperties;

    /** More options for the game's JVM. */
    @Parameter(property = "copra.jvmOptions")
    private List<String> jvmOptions = List.of();

    /** For Maven. */
    public RunMojo() {}

    @Override
    void execute(Game game) throws IOException {
        // Resources that Maven changes or moves can only be read from their copies.
        List<Path> assets = project.getResources().stream()
                .filter(resource -> !resource.isFiltering() && resource.getTargetPath() == null)
                .map(resource -> project.getBasedir().toPath().resolve(resource.getDirectory()))
                .filter(Files::isDirectory)
                .toList();
        List<String> options = new ArrayList<>();
        if (!assets.isEmpty()) {
            options.add("-Dcopra.watch=" + assets.get(0));
        }
        for (String name : new TreeSet<>(userProperties.stringPropertyNames())) {
            if (name.startsWith("copra.")) {
                options.add("-D" + name + "=" + userProperties.getProperty(name));
            }
        }
        options.addAll(jvmOptions);
        GameProcess.run(game, assets, options, project.getBasedir().toPath());
    }
}
