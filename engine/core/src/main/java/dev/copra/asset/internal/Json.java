package dev.copra.asset.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.copra.asset.AssetException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON within the {@link Limits}. A list of unsigned 32-bit numbers takes four bytes for each. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.DOCUMENT_SIZE)
                    .build())
            .build();

    private final String file;
    private final JsonParser parser;
    private int values;

    private Json(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    /**
     * Returns the top value.
     *
     * @param file the name for messages
     * @throws AssetException if the bytes are not such JSON, or a key occurs twice in one object
     */
    public static Value parse(String file, byte[] bytes) {
        Limits.checkDocument(file, bytes);
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            return new Json(file, parser).document();
        } catch (IOException e) {
            throw Place.of(file).error("it is not JSON text: " + e.getMessage(), e);
        }
    }

    private Value document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw Place.of(file).error("the file is empty");
            }
            Object top = value(0);
            if (parser.nextToken() != null) {
                throw here().error("more text follows the end of the JSON");
            }
            return Value.root(file, top);
        } catch (JsonEOFException e) {
            throw at(parser.currentLocation()).error("the JSON is cut short", e);
        } catch (JsonProcessingException e) {
            // The library's advice is about its own settings.
            String cause = String.valueOf(e.getOriginalMessage())
                    .replaceFirst("(?s)( \\(for \\w+ starting at|: enable `| \\(not recognized as one|, from `).*", "");
            JsonLocation location = e.getLocation();
            throw at(location == null ? parser.currentLocation() : location).error("it is not valid JSON: " + cause, e);
        }
    }

    private @Nullable Object value(int depth) throws IOException {
        count(1);
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth == Limits.DEPTH) {
            throw here().error(Limits.TOO_DEEP);
        }
        return switch (token) {
            case START_OBJECT -> dictionary(depth + 1);
            case START_ARRAY -> list(depth + 1);
            case VALUE_STRING -> parser.getText();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                isLong() ? (Object) parser.getLongValue() : (Object) parser.getDoubleValue();
            default -> null;
        };
    }

    private Object dictionary(int depth) throws IOException {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (map.containsKey(key)) {
                throw here().error("the key " + Place.quote(key) + " occurs twice");
            }
            parser.nextToken();
            map.put(key, value(depth));
        }
        return map;
    }

    private Object list(int depth) throws IOException {
        int[] numbers = new int[8];
        int size = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY && isLong() && parser.getLongValue() >>> 32 == 0) {
            if (size == numbers.length) {
                numbers = Arrays.copyOf(numbers, size * 2);
            }
            numbers[size++] = (int) parser.getLongValue();
        }
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return Arrays.copyOf(numbers, size);
        }
        count(size);
        List<@Nullable Object> list = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            list.add(numbers[i] & 0xFFFF_FFFFL);
        }
        do {
            list.add(value(depth));
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return list;
    }

    private boolean isLong() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER;
    }

    private void count(int more) {
        values += more;
        if (values > Limits.VALUES) {
            throw here().error(Limits.TOO_MANY);
        }
    }

    private Place here() {
        return at(parser.currentTokenLocation());
    }

    private Place at(JsonLocation location) {
        return Place.of(file, location.getLineNr(), location.getColumnNr());
    }
}
