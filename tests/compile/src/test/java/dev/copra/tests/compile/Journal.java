package dev.copra.tests.compile;

import dev.copra.annotations.Service;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;

/** A service in which the hooks of fixtures note their calls. */
@Service
public final class Journal {
    private final List<String> entries = new ArrayList<>();

    /** Gives a game a new journal. */
    public static Journal of(TestGame game) {
        Journal journal = new Journal();
        game.provide(Journal.class, journal);
        return journal;
    }

    public void add(String entry) {
        entries.add(entry);
    }

    /** Returns what was noted since the last call. */
    public List<String> take() {
        List<String> taken = List.copyOf(entries);
        entries.clear();
        return taken;
    }
}
