package dev.copra.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.res.internal.Catalog;
import dev.copra.res.internal.ResClass;
import dev.copra.testing.TestGame;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what the tutorial says, and builds and plays the game after each step. */
class TutorialTest {
    /** Not the page's own, in which the finished game would supply whatever a step lacks. */
    private static final String PACKAGE = "com.example.followed";

    private static final Pattern CLASS = Pattern.compile("(?m)^(?:final )?class (\\w+)");

    @TempDir
    Path project;

    @Test
    void eachStepGivesAGameThatPlays() throws Exception {
        start();
        List<List<String>> seen = new ArrayList<>();
        String page = Files.readString(Page.ROOT.resolve("docs/tutorial.md"));
        for (String step : page.split("(?m)^## ", -1)) {
            List<String> blocks = Page.parse(Page.ROOT.resolve("step.md"), step).blocks().stream()
                    .filter(block -> block.language().equals("java"))
                    .map(Page.Block::code)
                    .toList();
            for (String code : blocks) {
                copy(code);
            }
            if (!blocks.isEmpty()) {
                seen.add(play(compile()));
            }
        }

        assertThat(seen)
                .containsExactly(
                        List.of("Coconut"),
                        List.of("Basket", "Coconut"),
                        List.of("Basket", "Coconut", "Score"),
                        List.of("Basket", "Coconut", "Lives", "Score"),
                        List.of("Basket", "Coconut", "Lives", "Score"));
        for (Path finished : sourcesIn(Path.of("src/main/java/com/example/coconuts"))) {
            if (!finished.endsWith("package-info.java")) {
                String followed = Files.readString(project.resolve(finished.getFileName()));
                assertThat(followed.replace(Source.ELISION, "").replace(PACKAGE, "com.example.coconuts"))
                        .isEqualToIgnoringWhitespace(Files.readString(finished));
            }
        }
    }

    private void start() throws IOException {
        Path archetype = Page.ROOT.resolve("engine/archetype/src/main/resources/archetype-resources/src/main/java");
        for (Path template : sourcesIn(archetype)) {
            copy(Files.readString(template).replace("${package}", PACKAGE).replace("${artifactId}", "coconuts"));
        }
        Catalog assets = new Catalog(List.of(), Assertions::fail);
        for (String name : List.of("logo.png", "jump.wav")) {
            assets.add(name, Path.of("target/classes", name));
        }
        ResClass.write(assets, PACKAGE, project);
    }

    /** A whole class becomes its file. Other lines go where the scene leaves room for them. */
    private void copy(String code) throws IOException {
        Matcher name = CLASS.matcher(code);
        if (name.find()) {
            Files.writeString(project.resolve(name.group(1) + ".java"), code.replace("com.example.coconuts", PACKAGE));
        } else {
            Path scene = project.resolve("Beach.java");
            Files.writeString(scene, Files.readString(scene).replace(Source.ELISION, code + Source.ELISION));
        }
    }

    private Path compile() throws IOException {
        Path classes = Files.createTempDirectory(project, "classes");
        String path = System.getProperty("java.class.path");
        List<String> arguments = new ArrayList<>(List.of(
                "-Xlint:all,-processing", "-Werror", "-cp", path, "-processorpath", path, "-d", classes.toString()));
        Stream.concat(sourcesIn(project).stream(), sourcesIn(project.resolve(PACKAGE.replace('.', '/'))).stream())
                .forEach(source -> arguments.add(source.toString()));
        StringWriter errors = new StringWriter();
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(new PrintWriter(errors), new PrintWriter(errors), arguments.toArray(String[]::new));
        assertThat(status).as("%s", errors).isZero();
        return classes;
    }

    /** Returns the game's own classes that are in its scene after a while. */
    private static List<String> play(Path classes) throws Exception {
        try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, TutorialTest.class.getClassLoader());
                TestGame game = TestGame.open(loader.loadClass(PACKAGE + ".Game"))) {
            game.advance(1.5);
            return game.director().getRunningScene().getChildren().stream()
                    .map(Object::getClass)
                    .filter(type -> type.getPackageName().equals(PACKAGE))
                    .map(Class::getSimpleName)
                    .sorted()
                    .toList();
        }
    }

    private static List<Path> sourcesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
