package factories;

import dev.copra.annotations.Create;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;

public class Level {
    public class Row<C> {}

    public static class Grid<R> {
        public class Cell<C> {}
    }

    String source = "";

    Level() throws java.util.concurrent.TimeoutException {}

    @Create("number")
    Level(int number) {
        source = "#" + number;
    }

    Level(long unmarked) {}

    @Create
    void initWithFiles(String... files) throws IOException {
        if (files.length == 0) {
            throw new IOException("no files");
        }
        source = String.join("+", files);
    }

    @Create(plain = false)
    boolean initFromText(String text) {
        source = text;
        return !text.isEmpty();
    }

    @Create
    <X extends Exception> void initialize(Supplier<X> failure) throws X {
        throw failure.get();
    }

    @Create
    @SuppressWarnings("rawtypes")
    void initWithCells(Map raw, Grid<String>.Cell<int[]> cell, Row<?> row) {}
}
