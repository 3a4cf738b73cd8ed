package dev.copra.maven;

import dev.copra.maven.internal.desktop.AppImage;
import dev.copra.maven.internal.desktop.Game;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Packs the compiled game with a Java runtime of its own, for this system, into target/image. */
@Mojo(
        name = "image",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class ImageMojo extends DesktopMojo {
    /** The program's name. By default it is the title of the game's delegate. */
    @Parameter(property = "copra.imageName")
    private @Nullable String imageName;

    /** A square PNG, best of 256 pixels or more. */
    @Parameter
    private @Nullable File icon;

    /** Modules of the JDK that the game needs though no class names them, such as jdk.localedata. */
    @Parameter
    private List<String> jdkModules = List.of();

    /** More options for jpackage, such as --vendor and its value. */
    @Parameter
    private List<String> jpackageOptions = List.of();

    /** For Maven. */
    public ImageMojo() {}

    @Override
    void execute(Game game) throws IOException {
        AppImage image = new AppImage(
                imageName != null ? imageName : Objects.requireNonNullElse(game.title(), project.getArtifactId()),
                project.getVersion(),
                icon == null ? null : icon.toPath(),
                jdkModules,
                jpackageOptions);
        Path program = image.build(game, Path.of(project.getBuild().getDirectory()));
        getLog().info("Built the image. Run it with: " + program);
    }
}
