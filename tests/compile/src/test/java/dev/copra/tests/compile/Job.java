package dev.copra.tests.compile;

import dev.copra.annotations.GameNode;
import dev.copra.physics.PhysicsBody;
import dev.copra.processor.CopraProcessor;
import dev.copra.scene.Node;
import dev.copra.testing.TestGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.assertj.core.api.Assertions;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;

/** One compilation, as a game's build would set it up. */
final class Job {
    final List<Path> sources;
    final List<Path> libraries = new ArrayList<>();
    final List<Processor> processors = new ArrayList<>(List.of(new CopraProcessor()));
    final List<String> options = new ArrayList<>();
    private final List<Class<?>> dependencies = new ArrayList<>(List.of(
            GameNode.class,
            PhysicsBody.class,
            World.class,
            Nullable.class,
            Node.class,
            Scenario.class,
            TestGame.class,
            Assertions.class));

    Job(List<Path> sources) {
        this.sources = new ArrayList<>(sources);
    }

    static Job of(String fixture) throws IOException {
        return new Job(Fixtures.sources(fixture));
    }

    Job withLibrary(Path jarOrFolder) {
        libraries.add(jarOrFolder);
        return this;
    }

    Job withProcessors(Processor... all) {
        processors.clear();
        processors.addAll(List.of(all));
        return this;
    }

    Job withOptions(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    /** Takes the library that has a class off the class path. */
    Job without(Class<?> dependency) {
        dependencies.remove(dependency);
        return this;
    }

    List<File> classPath() {
        return Stream.concat(libraries.stream(), dependencies.stream().map(Fixtures::locationOf))
                .map(Path::toFile)
                .toList();
    }
}
