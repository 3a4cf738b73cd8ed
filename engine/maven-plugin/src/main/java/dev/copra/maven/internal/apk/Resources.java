package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.GameFacts;
import dev.copra.maven.internal.IconFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes the manifest, the title and the icon, and has aapt2 pack them. */
final class Resources {
    private static final String PACKAGE = "[A-Za-z]\\w*(\\.[A-Za-z]\\w*)+";

    private Resources() {}

    /** Returns an APK with no code. */
    static Path pack(ApkRequest request, GameFacts game, String activity, AndroidTools tools, Path work)
            throws IOException {
        AppDetails app = request.app();
        Path manifest = request.androidFolder().resolve("AndroidManifest.xml");
        if (!Files.exists(manifest)) {
            manifest = Files.writeString(work.resolve("AndroidManifest.xml"), manifest(app, game, activity));
        }
        Path packed = work.resolve("resources.apk");
        List<String> link = new ArrayList<>(List.of("link", "-o", packed.toString()));
        link.addAll(List.of("-I", tools.framework().toString(), "--manifest", manifest.toString()));
        link.addAll(
                List.of("--min-sdk-version", "" + ApkRequest.MIN_SDK, "--target-sdk-version", "" + app.targetSdk()));
        link.addAll(List.of("--version-code", "" + app.versionCode(), "--version-name", app.versionName()));
        if (request.key() == null) {
            link.add("--debug-mode");
        }
        Path own = request.androidFolder().resolve("res");
        if (Files.isDirectory(own)) {
            link.addAll(List.of("--auto-add-overlay", "-R", compile(own, tools, work.resolve("own.zip"))));
        }
        link.add(compile(writeTitleAndIcon(app, game, work.resolve("res")), tools, work.resolve("generated.zip")));
        tools.aapt2().run(link);
        return packed;
    }

    private static String compile(Path folder, AndroidTools tools, Path compiled) throws IOException {
        tools.aapt2().run(List.of("compile", "--dir", folder.toString(), "-o", compiled.toString()));
        return compiled.toString();
    }

    private static String manifest(AppDetails app, GameFacts game, String activity) throws IOException {
        String id = Objects.requireNonNullElse(app.applicationId(), game.id());
        if (!id.matches(PACKAGE)) {
            throw new BuildException("\"" + id + "\" cannot be an Android package, which has two or more parts of ASCII"
                    + " letters, digits and _, each starting with a letter. Give @GameDelegate an id like"
                    + " \"com.example.stars\", or set <applicationId>.");
        }
        String byShape = game.aspect() > 1 ? "userLandscape" : game.aspect() < 1 ? "userPortrait" : "unspecified";
        String permissions = app.permissions().stream()
                .map(name -> name.contains(".") ? name : "android.permission." + name)
                .map(name -> "\n  <uses-permission android:name=\"" + attribute(name) + "\"/>")
                .collect(Collectors.joining());
        return template()
                .formatted(
                        id,
                        permissions,
                        app.icon() == null ? "" : " android:icon=\"@mipmap/copra_icon\"",
                        activity,
                        attribute(Objects.requireNonNullElse(app.orientation(), byShape)));
    }

    private static String template() throws IOException {
        try (InputStream in = Resources.class.getResourceAsStream("manifest-template.xml")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static Path writeTitleAndIcon(AppDetails app, GameFacts game, Path res) throws IOException {
        Files.writeString(
                Files.createDirectories(res.resolve("values")).resolve("copra.xml"),
                "<resources><string name=\"copra_title\" formatted=\"false\">" + string(game.title())
                        + "</string></resources>\n");
        if (app.icon() != null) {
            IconFile.check(app.icon());
            Files.copy(
                    app.icon(),
                    Files.createDirectories(res.resolve("mipmap-xxxhdpi")).resolve("copra_icon.png"));
        }
        return res;
    }

    /** In a string resource most of ASCII means something, to XML or to aapt2. */
    private static String string(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || c > Character.MAX_VALUE
                        ? Character.toString(c)
                        : "\\u%04x".formatted(c))
                .collect(Collectors.joining());
    }

    private static String attribute(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
