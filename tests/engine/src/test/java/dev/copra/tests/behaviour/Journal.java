package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Service;
import java.util.ArrayList;
import java.util.List;

/** What has happened in a test, in order. Hooks take it as a service. */
@Service
final class Journal {
    private final List<String> entries = new ArrayList<>();

    void note(Object entry) {
        entries.add(String.valueOf(entry));
    }

    Runnable noting(String entry) {
        return () -> note(entry);
    }

    /** Returns the entries since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(entries);
        entries.clear();
        return taken;
    }

    /** Asserts that these, and no others, are the entries since the last call. */
    void expect(String... expected) {
        assertThat(take()).containsExactly(expected);
    }
}
