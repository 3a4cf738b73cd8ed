package dev.copra.tools.font;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Writes Copra Sans. Run it from the root of the repository. */
public final class MakeFont {
    private static final Path OUTPUT = Path.of("engine/core/src/main/resources/dev/copra/text/CopraSans.ttf");

    private MakeFont() {}

    public static void main(String[] args) throws IOException {
        Typeface typeface = new Typeface();
        read(Path.of("tools/font/glyphs.txt"), typeface::draw);
        IntStream.rangeClosed('À', 'ſ').forEach(typeface::compose);
        "ȘșȚț".codePoints().forEach(typeface::compose);
        read(Path.of("tools/font/kerning.txt"), typeface::kern);
        Files.write(OUTPUT, new TrueTypeFile(typeface).bytes());
        System.out.println("Wrote " + typeface.glyphs().size() + " glyphs to " + OUTPUT);
    }

    private static void read(Path file, Consumer<String> reader) throws IOException {
        for (String line : Files.readAllLines(file)) {
            try {
                if (!line.isBlank() && !line.startsWith("#")) {
                    reader.accept(line.strip());
                }
            } catch (RuntimeException e) {
                throw new IOException(file + " has a mistake in this line: " + line, e);
            }
        }
    }
}
