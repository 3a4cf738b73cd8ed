package game;

import dev.copra.annotations.Create;

// error: [copra:no-engine] The code generated for Level needs dev.copra.spi.CreationException, which this compilation cannot see. Add the dependency dev.copra:copra-desktop.
class Level {
    @Create
    boolean initWithNumber(int number) {
        return true;
    }

    @Create
    boolean initWithName(String name) {
        return true;
    }
}
