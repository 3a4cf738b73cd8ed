package dev.copra.app.internal.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.HostException;
import dev.copra.spi.GameSettings;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a recording a line at a time, so that its length costs no memory. Any fault is a {@link HostException}. */
final class RecordingReader implements AutoCloseable {
    private static final int MOST_VALUES = 32;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Start.LONGEST_TEXT)
                    .build())
            .build();

    private final Path file;
    private final JsonParser json;
    private final Map<String, Kind> kinds = new HashMap<>();
    private int line = 1;
    private boolean launched;
    private boolean cutShort;

    RecordingReader(Path file) {
        this.file = file;
        for (Kind kind : Kind.values()) {
            kinds.put(kind.word, kind);
        }
        if (!Files.isRegularFile(file)) {
            throw refusal(Files.exists(file) ? "it is not a file" : "there is no such file");
        }
        try {
            json = JSON.createParser(new FileInputStream(file.toFile()));
        } catch (IOException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    /** Returns whether a file starts as a recording of any version does. */
    static boolean looksLikeRecording(Path file) {
        try (RecordingReader reader = new RecordingReader(file)) {
            return reader.fields().containsKey(Start.VERSION_KEY);
        } catch (HostException e) {
            return false;
        }
    }

    /** Reads the first line. */
    Start start() {
        Map<String, Scalar> fields = fields();
        if (!fields.containsKey(Start.VERSION_KEY)) {
            throw notARecording();
        }
        // The version comes first, as it decides what the rest means.
        int version = field(fields, Start.VERSION_KEY, Integer.class);
        if (version > Start.VERSION) {
            throw refusal("it is from a newer version of the engine (format " + version + "; this one reads up to "
                    + Start.VERSION + "). Replay it with the version of the game that recorded it");
        }
        if (version < 1) {
            throw damaged("there is no format " + version);
        }
        return new Start(
                field(fields, "game", String.class),
                field(fields, "title", String.class),
                field(fields, "seed", Long.class),
                Locale.forLanguageTag(field(fields, "locale", String.class)),
                field(fields, "platform", TargetPlatform.class),
                side(field(fields, "width", Integer.class), 1),
                side(field(fields, "height", Integer.class), 1),
                field(fields, "preferences", String.class));
    }

    /** Reads the next line, or returns null at the end. A last line that is cut short counts as the end. */
    @Nullable
    Step next() {
        try {
            if (cutShort || json.nextToken() == null) {
                return null;
            }
            line = json.currentTokenLocation().getLineNr();
            return checked(step(list()));
        } catch (JsonProcessingException e) {
            cutShort = stoppedInsideLastLine();
            if (cutShort) {
                return null;
            }
            throw notJson(e);
        } catch (IOException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    boolean wasCutShort() {
        return cutShort;
    }

    @Override
    public void close() {
        try {
            json.close();
        } catch (IOException e) {
            // Nothing was written, so nothing is lost.
        }
    }

    private Map<String, Scalar> fields() {
        Map<String, Scalar> fields = new HashMap<>();
        try {
            JsonToken first = json.nextToken();
            if (first != JsonToken.START_OBJECT) {
                throw first == null ? refusal("it is empty") : notARecording();
            }
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                JsonToken token = json.nextToken();
                if (fields.size() < MOST_VALUES || name.equals(Start.VERSION_KEY)) {
                    fields.put(name, new Scalar(token, json.getText()));
                }
                json.skipChildren();
            }
            return fields;
        } catch (IOException e) {
            boolean ours = fields.containsKey(Start.VERSION_KEY);
            throw ours && e instanceof JsonProcessingException fault ? notJson(fault) : notARecording();
        }
    }

    private <T> T field(Map<String, Scalar> fields, String name, Class<T> type) {
        Scalar value = fields.get(name);
        if (value == null) {
            throw damaged("it has no \"" + name + "\"");
        }
        return type.cast(convert(value, type, name));
    }

    private List<Scalar> list() throws IOException {
        List<Scalar> items = new ArrayList<>();
        boolean flat = json.currentToken() == JsonToken.START_ARRAY;
        while (flat && json.nextToken() != JsonToken.END_ARRAY) {
            items.add(new Scalar(json.currentToken(), json.getText()));
            flat = json.currentToken().isScalarValue() && items.size() <= MOST_VALUES;
        }
        if (!flat || items.isEmpty()) {
            throw damaged("expected a list like [\"frame\",16666667]");
        }
        return items;
    }

    private Step step(List<Scalar> items) {
        Kind kind = kinds.get(items.get(0).text());
        if (kind == null) {
            throw damaged(items.get(0) + " is nothing that a recording holds");
        }
        if (items.size() - 1 != kind.types.size()) {
            throw damaged("\"" + kind.word + "\" takes " + kind.types.size() + " values, not " + (items.size() - 1));
        }
        List<Object> values = new ArrayList<>(kind.types.size());
        for (Class<?> type : kind.types) {
            values.add(convert(items.get(values.size() + 1), type, kind.word));
        }
        return new Step(kind, values);
    }

    private Object convert(Scalar value, Class<?> type, String owner) {
        Object converted = value.as(type);
        if (converted == null) {
            throw damaged("\"" + owner + "\" needs " + Scalar.describe(type) + ", not " + value);
        }
        return converted;
    }

    private Step checked(Step step) {
        for (Object value : step.values()) {
            if ((value instanceof Integer || value instanceof Long) && ((Number) value).longValue() < 0) {
                throw damaged("\"" + step.kind().word + "\" takes no negative number");
            }
            if (step.kind() == Kind.RESIZE) {
                side((Integer) value, 0);
            }
        }
        if (step.kind() == Kind.COMPOSING && step.count(1) > step.text(0).length()) {
            throw damaged("the caret lies beyond the text");
        }
        if (step.kind() == (launched ? Kind.LAUNCH : Kind.FRAME)) {
            throw damaged(launched ? "the game is launched again" : "a frame comes before the launch");
        }
        launched |= step.kind() == Kind.LAUNCH;
        return step;
    }

    private int side(int length, int least) {
        if (length < least || length > GameSettings.MAX_SIDE) {
            throw damaged("a frame's sides go up to " + GameSettings.MAX_SIDE + ", and one cannot be " + length);
        }
        return length;
    }

    /** Tells a write that was broken off from damage: it leaves part of one line, with no line break after it. */
    private boolean stoppedInsideLastLine() {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            bytes.seek(bytes.length() - 1);
            return bytes.read() != '\n'
                    && json.currentLocation().getByteOffset() >= bytes.length()
                    && json.currentLocation().getLineNr() == line;
        } catch (IOException e) {
            return false;
        }
    }

    private HostException notJson(JsonProcessingException cause) {
        if (json.getParsingContext().inRoot()) {
            line = json.currentLocation().getLineNr();
        }
        // What follows the first colon or bracket is the library's advice about its own settings.
        return damaged("it is not valid JSON: "
                + String.valueOf(cause.getOriginalMessage()).replaceFirst("(?s)(: | \\(for |, from `).*", ""));
    }

    private HostException notARecording() {
        return refusal("it is not a recording. One has \"" + Start.VERSION_KEY + "\" in its first line");
    }

    private HostException damaged(String cause) {
        return refusal("line " + line + " is damaged: " + cause);
    }

    private HostException refusal(String cause) {
        return new HostException("Cannot replay " + file + ": " + cause + ".");
    }
}
