package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.copra.processor.CopraProcessor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor is isolating: what it writes for a class does not depend on what is compiled with that class. */
class IncrementalTest {
    @TempDir
    Path scratch;

    @Test
    void tellsGradleThatItIsIsolating() throws IOException {
        List<String> lines = new ArrayList<>();
        for (var url : Collections.list(
                getClass().getClassLoader().getResources("META-INF/gradle/incremental.annotation.processors"))) {
            lines.addAll(Resources.readLines(url, StandardCharsets.UTF_8));
        }

        assertThat(lines).contains(CopraProcessor.class.getName() + ",isolating");
    }

    @Test
    void eachFileHasItsClassAsItsOneOrigin() throws IOException {
        Map<String, List<String>> origins = new HashMap<>();
        WatchedProcessor processor = new WatchedProcessor((name, elements) ->
                origins.put(name, elements.stream().map(Element::toString).toList()));

        Toolchain.JAVAC
                .compile(Job.of("good/stars").withProcessors(processor), scratch)
                .succeeded();

        assertThat(origins)
                .isEqualTo(Map.of(
                        "stars.StarsLauncher",
                        List.of("stars.Stars"),
                        "stars.SkyFactory",
                        List.of("stars.Sky"),
                        "stars.SkyWiring",
                        List.of("stars.Sky"),
                        "stars.ShipFactory",
                        List.of("stars.Ship"),
                        "stars.ShipWiring",
                        List.of("stars.Ship"),
                        "stars.ShipBinding",
                        List.of("stars.Ship"),
                        "META-INF/copra/stubs/js/stars.Ship.d.ts",
                        List.of("stars.Ship"),
                        "META-INF/copra/stubs/lua/stars.Ship.lua",
                        List.of("stars.Ship")));
    }

    @Test
    void aFileRecompiledAloneGivesWhatTheCleanBuildGave() throws IOException {
        Job all = Job.of("good");
        all.sources.removeIf(source -> source.endsWith("Check.java"));
        Build clean = Toolchain.JAVAC.compile(all, scratch).succeeded();

        Map<String, String> piecemeal = new TreeMap<>();
        for (Path source : all.sources) {
            piecemeal.putAll(Toolchain.JAVAC
                    .compile(new Job(List.of(source)).withLibrary(clean.classes()), scratch)
                    .succeeded()
                    .generated());
        }

        assertThat(piecemeal.keySet()).isEqualTo(clean.generated().keySet());
        clean.generated()
                .forEach(
                        (file, text) -> assertThat(piecemeal.get(file)).as(file).isEqualTo(text));
    }

    @Test
    void editingOneClassAndDeletingAnotherLeavesTheThirdAlone() throws IOException {
        Path kept = node("Kept", "OnEnter");
        Path deleted = node("Deleted", "OnEnter");
        Build first = Toolchain.JAVAC
                .compile(new Job(List.of(kept, node("Edited", "OnEnter"), deleted)), scratch)
                .succeeded();
        Path edited = node("Edited", "OnExit");

        Build second = Toolchain.JAVAC
                .compile(new Job(List.of(edited)).withLibrary(first.classes()), scratch)
                .succeeded();

        assertThat(second.generated()).containsOnlyKeys("game/EditedFactory.java", "game/EditedWiring.java");
        Map<String, String> incremental = new TreeMap<>(first.generated());
        // A build tool removes the files that a deleted class is the origin of.
        incremental.keySet().removeIf(file -> file.startsWith("game/Deleted"));
        incremental.putAll(second.generated());
        assertThat(incremental)
                .isEqualTo(Toolchain.JAVAC
                        .compile(new Job(List.of(kept, edited)), scratch)
                        .succeeded()
                        .generated());
    }

    private Path node(String name, String hook) throws IOException {
        return Files.writeString(scratch.resolve(name + ".java"), """
                package game;

                @dev.copra.annotations.GameNode
                class %s extends dev.copra.scene.Node {
                    @dev.copra.annotations.%s
                    void hook() {}
                }
                """.formatted(name, hook));
    }
}
