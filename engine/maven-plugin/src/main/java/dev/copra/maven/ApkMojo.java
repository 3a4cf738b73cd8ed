package dev.copra.maven;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.apk.ApkBuilder;
import dev.copra.maven.internal.apk.ApkRequest;
import dev.copra.maven.internal.apk.AppDetails;
import dev.copra.maven.internal.apk.SigningKey;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Packs the compiled game and its dependencies into a signed APK, with Android's host in place of the desktop's. */
@Mojo(
        name = "apk",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
public final class ApkMojo extends AbstractMojo {
    private static final String ANDROID_CLASSES = "org.robolectric:android-all:15-robolectric-14663667-2";
    private static final Set<String> DESKTOP_ONLY = Set.of("copra-desktop", "copra-testing", "jcodec");

    private final RepositorySystem repositories;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Parameter(defaultValue = "${repositorySystemSession}", readonly = true)
    private RepositorySystemSession session;

    /** Where the APK is written. */
    @Parameter(defaultValue = "${project.build.directory}/${project.build.finalName}.apk")
    private File apk;

    /** May hold AndroidManifest.xml in place of the generated one, res, assets and proguard-rules.pro. */
    @Parameter(defaultValue = "${project.basedir}/src/main/android")
    private File androidFolder;

    /** The subclass of CopraActivity, if the game has several. A game with none gets one. */
    @Parameter(property = "copra.activity")
    private @Nullable String activity;

    /** The generated launcher, if the game has several. */
    @Parameter(property = "copra.launcher")
    private @Nullable String launcher;

    /** The Android package. By default it is the id of the game's delegate. */
    @Parameter(property = "copra.applicationId")
    private @Nullable String applicationId;

    /** The version that players see. */
    @Parameter(defaultValue = "${project.version}")
    private String versionName;

    /** The number that must grow with each release. */
    @Parameter(property = "copra.versionCode", defaultValue = "1")
    private int versionCode;

    /** The API level whose behaviour the game expects. */
    @Parameter(defaultValue = "35")
    private int targetSdk;

    /** A value of android:screenOrientation. By default it follows the shape of the design. */
    @Parameter
    private @Nullable String orientation;

    /** A square PNG, best of 256 pixels or more. */
    @Parameter
    private @Nullable File icon;

    /** Permissions, such as INTERNET. */
    @Parameter
    private List<String> permissions = List.of();

    /** Whether to drop unused code. Classes that the game itself finds by name then need keep rules. */
    @Parameter(property = "copra.shrink", defaultValue = "false")
    private boolean shrink;

    /**
     * The keystore to release with. Its password is in the environment's COPRA_KEYSTORE_PASSWORD, and the key's, if that
     * differs, in COPRA_KEY_PASSWORD. Without one the APK is debuggable, and signed with the machine's debug key.
     */
    @Parameter(property = "copra.keystore")
    private @Nullable File keystore;

    /** The key's name, if the keystore has several. */
    @Parameter(property = "copra.keyAlias")
    private @Nullable String keyAlias;

    /** For Maven. */
    @Inject
    public ApkMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        try {
            ApkBuilder builder = new ApkBuilder(System.getenv(), getLog()::warn);
            builder.build(request(), Path.of(project.getBuild().getDirectory(), "apk-steps"), apk.toPath());
            getLog().info("Built the APK. Install it with: adb install -r " + apk);
        } catch (BuildException e) {
            getLog().debug(e);
            throw new MojoFailureException(e.getMessage());
        } catch (IOException | ArtifactResolutionException e) {
            throw new MojoExecutionException("Cannot build the APK", e);
        }
    }

    private ApkRequest request() throws MojoFailureException, ArtifactResolutionException {
        List<Path> game = new ArrayList<>(List.of(Path.of(project.getBuild().getOutputDirectory())));
        List<Path> libraries = new ArrayList<>();
        for (Artifact artifact : project.getArtifacts()) {
            if (runsOnAndroid(artifact)) {
                boolean own = List.of("dev.copra", project.getGroupId()).contains(artifact.getGroupId())
                        // Lua is known to need a later Android than 8.
                        && !artifact.getArtifactId().equals("copra-lua");
                (own ? game : libraries).add(artifact.getFile().toPath());
            }
        }
        Artifact engine = project.getArtifactMap().get("dev.copra:copra-engine");
        if (engine == null) {
            throw new MojoFailureException("This project is no game: it does not depend on dev.copra:copra-desktop.");
        }
        if (!project.getArtifactMap().containsKey("dev.copra:copra-android")) {
            game.add(resolve("dev.copra:copra-android:" + engine.getBaseVersion()));
        }
        Path iconFile = icon == null ? null : icon.toPath();
        return new ApkRequest(
                game,
                libraries,
                androidFolder.toPath(),
                activity,
                launcher,
                new AppDetails(applicationId, versionName, versionCode, targetSdk, orientation, iconFile, permissions),
                shrink ? resolve(ANDROID_CLASSES) : null,
                key());
    }

    private static boolean runsOnAndroid(Artifact artifact) {
        return !DESKTOP_ONLY.contains(artifact.getArtifactId())
                && !artifact.getGroupId().equals("org.lwjgl")
                && !artifact.getArtifactId().equals("android-all")
                && !(artifact.hasClassifier() && artifact.getClassifier().startsWith("natives-"))
                && !artifact.getType().equals("pom");
    }

    private @Nullable SigningKey key() throws MojoFailureException {
        if (keystore == null) {
            return null;
        }
        String password = System.getenv("COPRA_KEYSTORE_PASSWORD");
        if (password == null) {
            throw new MojoFailureException(
                    "Put the password of " + keystore + " in the environment variable COPRA_KEYSTORE_PASSWORD.");
        }
        String keyPassword = Objects.requireNonNullElse(System.getenv("COPRA_KEY_PASSWORD"), password);
        return new SigningKey(keystore.toPath(), keyAlias, password, keyPassword);
    }

    private Path resolve(String coordinates) throws ArtifactResolutionException {
        ArtifactRequest request =
                new ArtifactRequest(new DefaultArtifact(coordinates), project.getRemoteProjectRepositories(), null);
        return repositories
                .resolveArtifact(session, request)
                .getArtifact()
                .getFile()
                .toPath();
    }
}
