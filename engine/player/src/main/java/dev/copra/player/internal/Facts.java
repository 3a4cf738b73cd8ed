package dev.copra.player.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.copra.math.Color4B;
import dev.copra.math.Color4F;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object in the making, whose values may be the engine's own. */
final class Facts {
    private final Map<String, Object> values = new LinkedHashMap<>();

    static Facts ofKind(String kind) {
        return new Facts().with("kind", kind);
    }

    /** Adds a value, unless it is null. */
    Facts with(String name, @Nullable Object value) {
        if (value != null) {
            values.put(name, value);
        }
        return this;
    }

    String toJson() throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(this, json);
        }
        return text.toString();
    }

    private static void write(@Nullable Object given, JsonGenerator json) throws IOException {
        Object value = plain(given);
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Float number && number == number.intValue()) {
            json.writeNumber(number.intValue());
        } else {
            json.writeObject(value);
        }
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Facts facts) {
            return facts.values;
        } else if (value instanceof Vec2 point) {
            return List.of(point.x(), point.y());
        } else if (value instanceof Size size) {
            return List.of(size.width(), size.height());
        } else if (value instanceof Rect rect) {
            return List.of(rect.x(), rect.y(), rect.width(), rect.height());
        } else if (value instanceof Color4B color) {
            return List.of(color.r(), color.g(), color.b(), color.a());
        } else if (value instanceof Color4F color) {
            return List.of(color.r(), color.g(), color.b(), color.a());
        } else if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        return value;
    }
}
