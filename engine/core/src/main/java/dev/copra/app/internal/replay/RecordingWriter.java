package dev.copra.app.internal.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.Log;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a recording. Each line is handed to the system at once, so that no end of the process can lose it. */
final class RecordingWriter {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private final Path file;
    private final JsonGenerator json;
    private boolean closed;

    /** @throws HostException if the file cannot be written, or is something else than a recording */
    RecordingWriter(Path file, Start start) {
        this.file = file;
        try {
            makeWay(file.toAbsolutePath());
            // A stream, unlike a channel, also works on a thread that was interrupted.
            json = JSON.createGenerator(new FileOutputStream(file.toFile()));
        } catch (IOException e) {
            throw new HostException("Cannot record to " + file + " (" + e + "). Name a file that you can write.", e);
        }
        try {
            writeStart(start);
        } catch (IOException e) {
            giveUp(e);
        }
    }

    void write(Step step) {
        if (closed) {
            return;
        }
        try {
            beginLine(step.kind());
            for (Object value : step.values()) {
                if (value instanceof Enum<?> constant) {
                    json.writeString(constant.name());
                } else {
                    json.writeObject(value);
                }
            }
            json.writeEndArray();
            endLine();
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** Writes the line of a frame, and allocates nothing. */
    void writeFrame(long nanos) {
        if (closed) {
            return;
        }
        try {
            beginLine(Kind.FRAME);
            json.writeNumber(nanos);
            json.writeEndArray();
            endLine();
        } catch (IOException e) {
            giveUp(e);
        }
    }

    void close() {
        closed = true;
        try {
            json.close();
        } catch (IOException e) {
            // Every line has been written, or its loss reported.
        }
    }

    /** Keeps the last recording: the launch that follows a crash must not destroy the evidence. */
    private static void makeWay(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            if (!RecordingReader.looksLikeRecording(file)) {
                throw new HostException(
                        "Cannot record to " + file + ": it exists, and is not a recording. Name another file.");
            }
            Files.move(
                    file, file.resolveSibling(file.getFileName() + ".previous"), StandardCopyOption.REPLACE_EXISTING);
        } else if (file.getParent() != null && !Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
    }

    private void writeStart(Start start) throws IOException {
        json.writeStartObject();
        json.writeNumberField(Start.VERSION_KEY, Start.VERSION);
        json.writeStringField("game", start.game());
        json.writeStringField("title", start.title());
        json.writeNumberField("seed", start.seed());
        json.writeStringField("locale", start.locale().toLanguageTag());
        json.writeStringField("platform", start.platform().name());
        json.writeNumberField("width", start.width());
        json.writeNumberField("height", start.height());
        json.writeStringField("preferences", start.preferences());
        json.writeEndObject();
        endLine();
    }

    private void beginLine(Kind kind) throws IOException {
        json.writeStartArray();
        json.writeString(kind.word);
    }

    private void endLine() throws IOException {
        json.writeRaw('\n');
        json.flush();
    }

    /** A full disk is no reason to end a game. */
    private void giveUp(IOException cause) {
        Log.warn("The recording " + file + " ends here, and the game goes on: " + cause.getMessage());
        // Closing must not complete a line that is half written.
        json.disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT);
        close();
    }
}
