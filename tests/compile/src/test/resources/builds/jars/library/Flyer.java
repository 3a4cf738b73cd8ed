package library;

import dev.copra.tests.compile.Journal;

public class Flyer extends Enemy {
    @Override
    public void widened(Journal journal) {}
}
