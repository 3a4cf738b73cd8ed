package dev.copra.processor.write;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the comments of users apart, for use where their imports and members are out of scope. */
final class Comments {
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("(?<!\\\\)\\\\u+(\\p{XDigit}{4})");
    private static final Pattern BLOCK_TAG = Pattern.compile("^\\h*(?=@\\p{Alpha})", Pattern.MULTILINE);
    private static final Pattern REFERENCE = Pattern.compile(
            "\\{@(?:link|linkplain|value)\\s+([^\\s(}]+(?:\\([^)}]*\\))?)\\s*([^{}]*(?:\\{[^{}]*}[^{}]*)*)}");
    private static final Pattern INLINE_RETURN = Pattern.compile("\\{@return\\s+([^{}]*(?:\\{[^{}]*}[^{}]*)*)}");

    private Comments() {}

    /** Returns a comment that is safe inside another, with its references as plain code. */
    static String clean(String comment) {
        // ecj leaves Unicode escapes as they were written.
        String text = UNICODE_ESCAPE
                .matcher(comment)
                .replaceAll(
                        match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
        // Compilers differ on the first line's indentation, so it does not count.
        String[] lines = text.strip().split("\\R", 2);
        text = lines.length == 1 ? lines[0] : lines[0].strip() + "\n" + lines[1].stripIndent();
        text = text.replaceAll("\\{@inheritDoc[^}]*}", "")
                .replace("*/", "*&#47;")
                .replace("\\u", "&#92;u");
        text = INLINE_RETURN.matcher(text).replaceAll("");
        return REFERENCE.matcher(text).replaceAll(match -> Matcher.quoteReplacement(asCode(match)));
    }

    private static String asCode(MatchResult reference) {
        String label = reference.group(2).strip();
        return label.isEmpty()
                ? "{@code " + reference.group(1).replaceFirst("^#", "").replace('#', '.') + "}"
                : label;
    }

    /** Returns the description and then each block tag. An {@code @} inside braces, as in a code sample, opens none. */
    static List<String> sections(String text) {
        List<String> sections = new ArrayList<>();
        int start = 0;
        for (MatchResult tag : BLOCK_TAG.matcher(text).results().toList()) {
            String before = text.substring(start, tag.start());
            if (!before.contains("{@") || count(before, '{') <= count(before, '}')) {
                sections.add(before.strip());
                start = tag.end();
            }
        }
        sections.add(text.substring(start).strip());
        return sections;
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }
}
