package dev.copra.tests.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.app.Director;
import dev.copra.asset.FileUtils;
import dev.copra.tests.SharedFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Writes a test's files into a folder that is the game's resource root. */
record Assets(Path root) {
    static Assets in(Path folder) {
        Director.getInstance().getService(FileUtils.class).setDefaultResourceRootPath(folder.toString());
        return new Assets(folder);
    }

    /** Uses a folder of the {@link SharedFiles}. */
    static Assets shared(String folder) {
        return in(SharedFiles.folder(folder));
    }

    void image(String name, int width, int height) {
        try {
            ImageIO.write(
                    new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
                    "png",
                    file(name).toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void text(String name, String text) {
        bytes(name, text.getBytes(UTF_8));
    }

    void bytes(String name, byte[] bytes) {
        try {
            Files.write(file(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes name.json and name.png, with frames of 1, 2, 3 ... pixels across. */
    void sheet(String name, String... frames) {
        StringBuilder entries = new StringBuilder();
        for (int i = 0; i < frames.length; i++) {
            entries.append(i == 0 ? "" : ",").append(frame(frames[i], i + 1, ""));
        }
        text(name + ".json", "{\"frames\": {" + entries + "}}");
        image(name + ".png", 16, 8);
    }

    static String frame(String name, int width, String more) {
        return "\"" + name + "\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": " + width + ", \"h\": 4}" + more + "}";
    }

    static String plist(String entries) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n" + entries
                + "</dict></plist>\n";
    }

    private Path file(String name) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return file;
    }
}
