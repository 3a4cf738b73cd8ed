package dev.copra.asset;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.copra.asset.internal.Content;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The JSON of a preferences file, as docs/files.md describes it. */
final class PreferenceFormat {
    /** Holds the most that can be set, even if every character takes a seven-byte escape. */
    static final int MAX_SIZE = 40 * 1024 * 1024;

    private static final int VERSION = 1;
    private static final Set<String> NON_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private static final char KEY_ESCAPE = '\uFFFD';
    private static final Pattern ESCAPED = Pattern.compile(KEY_ESCAPE + "(D[89A-F][0-9A-F]{2}|FFFD)");

    // Canonical names sit in a table that refuses keys whose hashes collide.
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** The bytes are not preferences that this version can load. The message goes on from the file's name. */
    static final class Unusable extends Exception {
        private static final long serialVersionUID = 1;

        final boolean newer;

        Unusable(String message, boolean newer) {
            super(message);
            this.newer = newer;
        }
    }

    private PreferenceFormat() {}

    static byte[] write(PreferenceValues values) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(bytes)) {
            Separators separators =
                    Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
            json.setPrettyPrinter(
                    new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeObjectFieldStart("values");
            for (Map.Entry<String, Object> entry : values.asMap().entrySet()) {
                json.writeFieldName(escapeKey(entry.getKey()));
                writeValue(json, entry.getValue());
            }
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        }
        return bytes.toByteArray();
    }

    /** Spells out lone surrogates, which the parser takes in a string but not in a name. */
    private static String escapeKey(String key) {
        StringBuilder name = new StringBuilder();
        key.codePoints().forEach(c -> {
            if (c == KEY_ESCAPE || Character.getType(c) == Character.SURROGATE) {
                name.append(KEY_ESCAPE).append(Integer.toHexString(c).toUpperCase(Locale.ROOT));
            } else {
                name.appendCodePoint(c);
            }
        });
        return name.toString();
    }

    private static String unescapeKey(String name) {
        StringBuilder key = new StringBuilder();
        Matcher escaped = ESCAPED.matcher(name);
        int copied = 0;
        while (escaped.find()) {
            key.append(name, copied, escaped.start()).append((char) Integer.parseInt(escaped.group(1), 16));
            copied = escaped.end();
        }
        return key.append(name, copied, name.length()).toString();
    }

    private static void writeValue(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Long whole) {
            json.writeNumber(whole);
        } else if (value instanceof Double real) {
            if (Double.isFinite(real)) {
                json.writeNumber(real);
            } else {
                json.writeRawValue("{\"number\": \"" + real + "\"}");
            }
        } else {
            json.writeString((String) value);
        }
    }

    static PreferenceValues read(byte[] bytes) throws Unusable {
        if (bytes.length > MAX_SIZE) {
            throw damaged("it is over the limit of " + (MAX_SIZE >> 20) + " MiB");
        }
        try {
            String text = Content.text(bytes);
            if (text.isBlank()) {
                return new PreferenceValues();
            }
            // The version comes first, wherever it stands, as it decides what the rest means.
            checkVersion(text);
            return readDocument(text);
        } catch (CharacterCodingException e) {
            throw damaged("it is not UTF-8 text");
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            throw damaged(line + e.getOriginalMessage());
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    private static void checkVersion(String text) throws IOException, Unusable {
        try (JsonParser json = JSON.createParser(text)) {
            expect(json.nextToken() == JsonToken.START_OBJECT, json, "a JSON object");
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                JsonToken token = json.nextToken();
                if (field.equals("version")) {
                    expect(token == JsonToken.VALUE_NUMBER_INT && json.getLongValue() > 0, json, "a version number");
                    if (json.getLongValue() > VERSION) {
                        throw new Unusable(
                                "is from a newer version of the engine (format " + json.getText()
                                        + "; this one reads up to " + VERSION + ")",
                                true);
                    }
                    return;
                }
                json.skipChildren();
            }
            throw damaged("it has no \"version\"");
        }
    }

    private static PreferenceValues readDocument(String text) throws IOException, Unusable {
        PreferenceValues values = new PreferenceValues();
        try (JsonParser json = JSON.createParser(text)) {
            json.nextToken();
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                JsonToken token = json.nextToken();
                if (field.equals("values")) {
                    expect(token == JsonToken.START_OBJECT, json, "an object of values");
                    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                        values.put(unescapeKey(key), readValue(json));
                    }
                } else {
                    // Skipping an unknown field would lose it at the next save.
                    expect(field.equals("version"), json, "only \"version\" and \"values\"");
                }
            }
            expect(json.nextToken() == null, json, "the end of the file");
        }
        return values;
    }

    private static Object readValue(JsonParser json) throws IOException, Unusable {
        return switch (json.nextToken()) {
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NUMBER_INT -> json.getLongValue();
            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_STRING -> json.getText();
            case START_OBJECT -> readNonFinite(json);
            default -> throw unexpected(json, "true, false, a number or a string");
        };
    }

    private static double readNonFinite(JsonParser json) throws IOException, Unusable {
        String name = "number".equals(json.nextFieldName()) ? json.nextTextValue() : null;
        if (name == null || !NON_FINITE.contains(name) || json.nextToken() != JsonToken.END_OBJECT) {
            throw unexpected(json, "{\"number\": ...} with \"NaN\", \"Infinity\" or \"-Infinity\"");
        }
        return Double.parseDouble(name);
    }

    private static void expect(boolean met, JsonParser json, String wanted) throws Unusable {
        if (!met) {
            throw unexpected(json, wanted);
        }
    }

    private static Unusable unexpected(JsonParser json, String wanted) {
        return damaged("line " + json.currentLocation().getLineNr() + ": expected " + wanted);
    }

    private static Unusable damaged(String cause) {
        return new Unusable("is damaged (" + cause + ")", false);
    }
}
