package dev.copra.asset.internal;

import dev.copra.asset.AssetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads property lists, XML or binary, within the {@link Limits}. A date reads as text. */
public final class Plist {
    private Plist() {}

    /**
     * Returns the top value.
     *
     * @param file the name for messages
     * @throws AssetException if the bytes are not a property list
     */
    public static Value parse(String file, byte[] bytes) {
        Limits.checkDocument(file, bytes);
        if (BinaryPlist.begins(bytes)) {
            return Value.root(file, BinaryPlist.parse(Place.of(file), bytes));
        }
        // dd-plist's own XML parser expands entities and prints its errors.
        XmlElement root = Xml.parse(file, bytes);
        if (!root.name().equals("plist") || root.children().size() != 1) {
            throw root.error("it is not a property list, which is a <plist> with one value inside");
        }
        return Value.root(file, value(root.children().get(0)));
    }

    private static Object value(XmlElement element) {
        return switch (element.name()) {
            case "dict" -> dictionary(element);
            case "array" -> list(element);
            case "string", "date" -> element.text();
            case "integer", "real" -> number(element);
            case "true" -> true;
            case "false" -> false;
            case "data" -> Encodings.base64(element.text(), element);
            default -> throw element.error("expected a value such as <string>, <integer> or <dict>");
        };
    }

    /** As in Apple's own reader, the last of two equal keys wins. */
    private static Object dictionary(XmlElement element) {
        Map<String, Object> map = new LinkedHashMap<>();
        List<XmlElement> children = element.children();
        for (int i = 0; i < children.size(); i += 2) {
            XmlElement key = children.get(i);
            if (!key.name().equals("key")) {
                throw key.error("expected a <key> before this value");
            }
            if (i + 1 == children.size() || children.get(i + 1).name().equals("key")) {
                throw key.error("the key " + Place.quote(key.text()) + " has no value");
            }
            map.put(key.text(), value(children.get(i + 1)));
        }
        return map;
    }

    private static Object list(XmlElement element) {
        List<Object> list = new ArrayList<>();
        for (XmlElement child : element.children()) {
            list.add(value(child));
        }
        return list;
    }

    /** Text that is no number stays text, so that it is an error only where it is used: editors leave "nan" about. */
    private static Object number(XmlElement element) {
        double number = Numbers.parse(element.text());
        if (Double.isNaN(number)) {
            return element.text();
        }
        return element.name().equals("integer") && Numbers.isWhole(number) ? (Object) (long) number : (Object) number;
    }
}
