package dev.copra.maven;

import dev.copra.maven.internal.desktop.Game;
import dev.copra.maven.internal.desktop.RunnableJar;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Packs the compiled game and its dependencies into one jar, which runs on Linux, Windows and macOS. */
@Mojo(
        name = "jar",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class JarMojo extends DesktopMojo {
    /** Where the jar is written. */
    @Parameter(defaultValue = "${project.build.directory}/${project.artifactId}.jar")
    private File jar;

    /** For Maven. */
    public JarMojo() {}

    @Override
    void execute(Game game) throws IOException {
        RunnableJar.write(game, project.getVersion(), jar.toPath());
        getLog().info("Built the jar. Run it with: java -jar " + jar);
    }
}
