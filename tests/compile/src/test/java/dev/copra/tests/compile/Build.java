package dev.copra.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.testing.TestGame;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import javax.tools.Diagnostic;

/**
 * The outcome of one compilation.
 *
 * @param generated the text of each generated source and editor stub, by its path, such as {@code game/ShipFactory.java}
 */
record Build(List<Note> notes, SortedMap<String, String> generated, Path classes, List<Path> libraries) {
    List<Note> errors() {
        return notes.stream()
                .filter(note -> note.kind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    /** Requires that the compiler found nothing to complain of. */
    Build succeeded() {
        assertThat(notes).as("errors and warnings").isEmpty();
        return this;
    }

    /** Plays a compiled {@link Scenario}. */
    void play(String className, TestGame game) throws Exception {
        List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (Path library : libraries) {
            urls.add(library.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
            loader.loadClass(className)
                    .asSubclass(Scenario.class)
                    .getConstructor()
                    .newInstance()
                    .play(game);
        }
    }
}
