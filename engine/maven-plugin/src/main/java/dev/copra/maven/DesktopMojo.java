package dev.copra.maven;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.desktop.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** What the goals that run or pack the compiled game for the desktop share. */
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
abstract class DesktopMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    /** The class with main: the generated launcher if the game has several, or a handwritten one. */
    @Parameter(property = "copra.launcher")
    private @Nullable String launcher;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            List<Path> classPath =
                    project.getRuntimeClasspathElements().stream().map(Path::of).toList();
            execute(Game.find(classPath, launcher));
        } catch (BuildException e) {
            getLog().debug(e);
            throw new MojoFailureException(e.getMessage());
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException(e.toString(), e);
        }
    }

    abstract void execute(Game game) throws IOException;
}
