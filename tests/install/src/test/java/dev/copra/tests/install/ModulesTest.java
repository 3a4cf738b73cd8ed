package dev.copra.tests.install;

import static dev.copra.tests.install.Project.ASSETS;
import static dev.copra.tests.install.Project.SOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Installation.Resolver.class)
class ModulesTest {
    private static final List<String> LIBRARIES = List.of(
            "annotations", "engine", "desktop", "physics", "js", "lua", "testing", "android", "processor", "player");

    @Test
    void everyJarHasSourcesJavadocAndAModuleOfItsOwnPackages(Installation installation) throws Exception {
        String bom = Files.readString(installation.artifact("copra-bom", ".pom"));
        assertThat(bom).doesNotContain("junit", "<parent>");
        List<String> packages = new ArrayList<>();
        for (String name : LIBRARIES) {
            String artifact = "copra-" + name;
            ModuleDescriptor module = describe(installation, name);
            packages.addAll(module.packages());
            assertThat(bom).contains("<artifactId>" + artifact + "<");
            assertThat(files(installation.artifact(artifact, "-sources.jar"))).anyMatch(file -> file.endsWith(".java"));
            assertThat(files(installation.artifact(artifact, "-javadoc.jar"))).contains("/index.html");
            if (!module.isAutomatic()) {
                assertExportsItsApi(module, files(installation.artifact(artifact, ".jar")));
            }
        }
        assertThat(packages).doesNotHaveDuplicates();
        assertThat(files(installation.artifact("copra-engine", "-javadoc.jar")))
                .contains("/dev/copra/scene/SpriteFactory.html");
    }

    /** The build compiles on the class path, where nothing would tell of a missing export. */
    @Test
    void eachModuleMayReadThePackagesThatItUses(Installation installation) {
        List<ModuleDescriptor> modules =
                LIBRARIES.stream().map(name -> describe(installation, name)).toList();
        for (String name : List.of("desktop", "physics", "js", "lua", "testing")) {
            StringWriter report = new StringWriter();
            Path classes = installation.copra.resolve("engine/" + name + "/target/classes");
            ToolProvider.findFirst("jdeps")
                    .orElseThrow()
                    .run(new PrintWriter(report), new PrintWriter(report), "-filter:archive", classes.toString());
            Stream<String> used = Pattern.compile("-> (dev\\.copra\\S+)")
                    .matcher(report.toString())
                    .results()
                    .map(line -> line.group(1));
            assertThat(modules.stream()
                            .flatMap(module -> module.exports().stream())
                            .filter(each ->
                                    !each.isQualified() || each.targets().contains("dev.copra." + name))
                            .map(ModuleDescriptor.Exports::source))
                    .as("what src/main/module/module-info.java exports to dev.copra.%s", name)
                    .contains(used.toArray(String[]::new));
        }
    }

    @Test
    void aGameWithEveryPartRunsOnTheModulePath(Installation installation) throws Exception {
        Project game = installation.newGame("modular", Needs.jdk25());
        game.write("src/main/java/module-info.java", Files.readString(Path.of("src/test/game/module-info.java")));
        for (String part : List.of("js", "lua", "physics")) {
            game.edit("pom.xml", "\n  <dependencies>", """

                      <dependencies>
                    <dependency><groupId>dev.copra</groupId><artifactId>copra-%s</artifactId></dependency>\
                    """.formatted(part));
        }
        game.addNode("Crab");
        game.write(
                ASSETS + "code/a.js",
                "console.log('JS has ' + new game.Crab().getChildrenCount(), typeof cc.PhysicsBody);");
        game.write(ASSETS + "code/b.lua", "print('Lua has ' .. game.Crab:create():getChildrenCount())");
        // One empty cell, under Zstandard.
        game.write(ASSETS + "maps/one.tmx", """
                <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                <layer name="a" width="1" height="1"><data encoding="base64" compression="zstd">KLUv/SAEIQAAAAAAAA==</data>
                </layer></map>""");
        game.edit(SOURCES + "Game.java", "designHeight = 640", "designHeight = 640, bindings = Crab.class");
        game.edit(SOURCES + "Game.java", "Director director) {", """
                Director director, dev.copra.script.ScriptEngineManager scripts) {
                System.out.println("It is " + getClass().getModule() + " on " + Director.class.getModule());
                scripts.executeScriptFile(Res.Files.CODE_A_JS);
                scripts.executeScriptFile(Res.Files.CODE_B_LUA);
                new dev.copra.tilemap.TMXTiledMap(Res.Maps.MAPS_ONE_TMX);""");

        assertThat(game.shell().run("sh", "-c", "mvn copra:run " + Project.BRIEFLY))
                .contains("It is module stars on module dev.copra.engine", "JS has 0 function", "Lua has 0");
        Project.assertPlayed(game.shell().folder());
    }

    private static ModuleDescriptor describe(Installation installation, String name) {
        return ModuleFinder.of(installation.artifact("copra-" + name, ".jar"))
                .find("dev.copra." + name)
                .orElseThrow(() -> new AssertionError("There is no module dev.copra." + name))
                .descriptor();
    }

    private static void assertExportsItsApi(ModuleDescriptor module, List<String> files) {
        Set<String> api = Set.copyOf(files.stream()
                .filter(file -> file.matches("/dev/.*\\.class") && !file.contains("/internal/"))
                .map(file -> file.substring(1, file.lastIndexOf('/')).replace('/', '.'))
                .toList());
        assertThat(module.exports().stream().filter(each -> !each.isQualified()).map(ModuleDescriptor.Exports::source))
                .as("what src/main/module/module-info.java exports for %s", module.name())
                .containsExactlyInAnyOrderElementsOf(api);
    }

    private static List<String> files(Path jar) throws Exception {
        try (FileSystem inside = FileSystems.newFileSystem(jar);
                Stream<Path> tree = Files.walk(inside.getPath("/"))) {
            return tree.map(Path::toString).toList();
        }
    }
}
