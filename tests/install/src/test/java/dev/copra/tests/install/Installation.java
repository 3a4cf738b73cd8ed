package dev.copra.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * A new user's machine, outside the checkout: a clone of Copra, a local repository that was empty until the clone was
 * installed, and a game from the archetype. All tests share one, and each clones the game.
 */
final class Installation implements AutoCloseable {
    static final String VERSION = System.getProperty("copra.version");

    private static final Path CHECKOUT =
            Path.of(System.getProperty("copra.checkout")).normalize();

    final Path root = Files.createTempDirectory("copra-install").toRealPath();
    final Path copra = root.resolve("copra");
    final Path repository = root.resolve("repository");

    private final Path logs = Files.createDirectory(root.resolve("logs"));
    private final Shell shell = shellOn(Needs.OWN_JDK);

    private Installation() throws IOException {}

    /** Gives tests the installation as a parameter. */
    static final class Resolver implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Installation.class;
        }

        @Override
        public Installation resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Installation.class, unused -> make(), Installation.class);
        }
    }

    /** Returns a clone of the game's own repository. */
    Project newGame(String folder, Path jdk) throws IOException, InterruptedException {
        shell.run("git", "clone", "--quiet", root.resolve("stars.git").toUri(), folder);
        return new Project(shellOn(jdk).in(root.resolve(folder)));
    }

    Path artifact(String name, String ending) {
        return repository.resolve(Path.of("dev/copra", name, VERSION, name + "-" + VERSION + ending));
    }

    /** Returns the block of code in the manual that has a text, so that what users copy is what is tested. */
    static String fromManual(String text) throws IOException {
        List<String> blocks = Pattern.compile("(?ms)^```\\w+\\R(.*?)^```")
                .matcher(Files.readString(CHECKOUT.resolve("docs/building.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(text))
                .toList();
        assertThat(blocks).hasSize(1);
        return blocks.get(0);
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static Installation make() {
        Assumptions.assumeTrue(System.getProperty("os.name").equals("Linux"), "These tests are written for Linux");
        Needs.programs("git");
        try {
            Installation installation = new Installation();
            try {
                installation.install();
            } catch (AssertionError e) {
                installation.close();
                throw e;
            }
            return installation;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private void install() throws IOException, InterruptedException {
        writeMaven();
        commit(CHECKOUT, "copra.git");
        shell.run("git", "clone", "--quiet", root.resolve("copra.git").toUri(), copra);
        assertThat(repository).doesNotExist();
        shell.in(copra).run("mvn", "-q", "-Pinstall");

        // Outside a project, JDK 25 would warn about Maven itself.
        String generate = fromManual("archetype:generate").replaceFirst("(?s)cd stars.*", "");
        shell.with("MAVEN_OPTS", "--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow")
                .run("sh", "-ec", generate);
        commit(root.resolve("stars"), "stars.git");
    }

    /** Commits a folder as it is now to a repository elsewhere, so that work in progress is tested and left alone. */
    private void commit(Path folder, String name) throws IOException, InterruptedException {
        shell.run("git", "init", "--quiet", "--bare", "--initial-branch=main", name);
        Shell git = shell.in(folder)
                .with("GIT_DIR", root.resolve(name).toString())
                .with("GIT_WORK_TREE", folder.toString())
                .with("GIT_CONFIG_GLOBAL", "/dev/null");
        git.run("git", "add", "--all");
        git.run("git", "-c", "user.name=Copra", "-c", "user.email=", "commit", "--quiet", "--message=Start");
    }

    /** Writes the mvn that the tests find. It takes other people's artifacts from the real local repository if it can. */
    private void writeMaven() throws IOException {
        String downloads = """
                <id>downloads</id><url>%s</url>
                <releases><checksumPolicy>ignore</checksumPolicy></releases>
                <snapshots><enabled>false</enabled></snapshots>
                """.formatted(Path.of(System.getProperty("copra.downloads"))
                .toUri()
                .toASCIIString()
                .replace("&", "&amp;"));
        Files.writeString(root.resolve("settings.xml"), """
                <settings>
                  <profiles><profile>
                    <id>downloads</id>
                    <repositories><repository>%s</repository></repositories>
                    <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
                  </profile></profiles>
                  <activeProfiles><activeProfile>downloads</activeProfile></activeProfiles>
                </settings>
                """.formatted(downloads, downloads));
        Path mvn = Files.createDirectory(root.resolve("bin")).resolve("mvn");
        Files.writeString(mvn, """
                #!/bin/sh
                export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC $MAVEN_OPTS"
                exec %s -B -ntp -gs %s -Dmaven.repo.local=%s "$@"
                """.formatted(
                quote(System.getProperty("copra.maven")), quote(root.resolve("settings.xml")), quote(repository)));
        assertThat(mvn.toFile().setExecutable(true)).isTrue();
    }

    private static String quote(Object text) {
        return "'" + text.toString().replace("'", "'\\''") + "'";
    }

    private Shell shellOn(Path jdk) {
        String path = root.resolve("bin") + ":" + jdk.resolve("bin") + ":" + System.getenv("PATH");
        return new Shell(root, Map.of("JAVA_HOME", jdk.toString(), "PATH", path), logs);
    }
}
