package launchers;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnBackground;
import dev.copra.annotations.OnForeground;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.OnShutdown;
import dev.copra.tests.compile.Journal;

class Odd {
    @GameDelegate
    static class Refusing extends Base {
        @Override
        boolean alpha(Journal journal) {
            return false;
        }

        @OnLaunch
        void never(Journal journal) {
            journal.add("never");
        }
    }

    @GameDelegate
    record Failing() {
        Failing {
            throw new UnsupportedOperationException("broken");
        }

        @OnBackground
        @OnForeground
        @OnShutdown
        void any(Journal journal) {
            journal.add("any");
        }
    }
}
