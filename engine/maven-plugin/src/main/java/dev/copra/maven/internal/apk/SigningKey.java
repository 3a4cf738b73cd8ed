package dev.copra.maven.internal.apk;

import dev.copra.maven.internal.BuildException;
import dev.copra.maven.internal.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A key in a keystore.
 *
 * @param alias the key's name, or null for the only one
 */
public record SigningKey(Path keystore, @Nullable String alias, String storePassword, String keyPassword) {
    /** Returns the key that Android's own tools debug with, so that each build installs over the last. */
    static SigningKey debug(Map<String, String> environment) throws IOException {
        String home = environment.get("ANDROID_USER_HOME");
        Path folder = home != null ? Path.of(home) : Path.of(System.getProperty("user.home"), ".android");
        SigningKey key = new SigningKey(folder.resolve("debug.keystore"), "androiddebugkey", "android", "android");
        if (!Files.exists(key.keystore)) {
            Files.createDirectories(folder);
            List<String> arguments = new ArrayList<>(List.of(
                    "-genkeypair -keyalg RSA -keysize 2048 -validity 10950 -alias androiddebugkey -storepass android"
                            .split(" ")));
            arguments.addAll(
                    List.of("-dname", "CN=Android Debug,O=Android,C=US", "-keystore", key.keystore.toString()));
            Tool.ofJdk("keytool").run(arguments);
        }
        return key;
    }

    /** Signs with the scheme of Android 7 and later alone. Passwords stay off the command line, which others see. */
    void sign(Tool apksigner, Path unsigned, Path signed) throws IOException {
        if (!Files.isRegularFile(keystore)) {
            throw new BuildException(
                    "The keystore " + keystore + " does not exist. The JDK's keytool -genkeypair makes one.");
        }
        List<String> arguments = new ArrayList<>(List.of("sign", "--ks", keystore.toString()));
        if (alias != null) {
            arguments.addAll(List.of("--ks-key-alias", alias));
        }
        arguments.addAll(List.of("--ks-pass", "env:STORE_PASSWORD", "--key-pass", "env:KEY_PASSWORD"));
        arguments.addAll(List.of("--v1-signing-enabled", "false", "--v4-signing-enabled", "false"));
        arguments.addAll(List.of("--out", signed.toString(), unsigned.toString()));
        apksigner.run(arguments, Map.of("STORE_PASSWORD", storePassword, "KEY_PASSWORD", keyPassword));
    }

    @Override
    public String toString() {
        return "a key in " + keystore;
    }
}
