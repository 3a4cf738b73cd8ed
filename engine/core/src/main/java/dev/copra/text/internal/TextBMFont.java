package dev.copra.text.internal;

import dev.copra.asset.internal.Place;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits the text form of a BMFont file, a name and {@code key=value} pairs on each line, into tags. */
final class TextBMFont {
    private static final Pattern LINE = Pattern.compile("\uFEFF?[ \t]*+(\\w*+)([^\r\n]*+)(?:\r\n|[\r\n]|\\z)");

    /** Quotes are not escaped, as in {@code letter="""}, so the one that closes a value is the one before a space. */
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?<!\\w)(\\w++)=(?:\"(.*?)(?:\"(?=\\s|\\z)|\\z)|(\\S*+))", Pattern.DOTALL);

    private TextBMFont() {}

    static void read(String file, String text, Consumer<BMFontTag> reader) {
        Matcher line = LINE.matcher(text);
        for (int number = 1; line.find(); number++) {
            if (line.group(1).isEmpty()) {
                continue;
            }
            Map<String, String> attributes = new HashMap<>();
            for (Matcher pair = ATTRIBUTE.matcher(line.group(2)); pair.find(); ) {
                attributes.putIfAbsent(pair.group(1), pair.group(pair.group(2) != null ? 2 : 3));
            }
            reader.accept(new BMFontTag(line.group(1), attributes::get, Place.of(file, "line " + number)));
        }
    }
}
