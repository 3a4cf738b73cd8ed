package clashes;

import dev.copra.annotations.Create;

public class Switch$<String> {
    @Create
    boolean initWith$(String $, java.lang.String text) {
        return true;
    }
}
