package dev.copra.processor.write;

import dev.copra.processor.model.Doc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A comment as script editors show it: Markdown, with the tags taken apart.
 *
 * @param parameters the text of each documented parameter, on one line
 * @param result on one line, or empty
 */
record StubDoc(List<String> lines, Map<String, String> parameters, String result, boolean deprecated) {
    private static final Pattern INLINE = Pattern.compile("\\{@(code|literal)\\s+([^{}]*(?:\\{[^{}]*}[^{}]*)*)}");
    private static final Pattern SAMPLE = Pattern.compile("(?s)<pre>\\s*(?:\\{@code\\s(.*?)}\\s*|(.*?))</pre>");

    static StubDoc of(Doc doc) {
        List<String> sections = Comments.sections(Comments.clean(doc.javadoc()));
        StringBuilder text = new StringBuilder(markdown(sections.get(0)));
        Map<String, String> parameters = new HashMap<>();
        String result = "";
        for (String tag : sections.subList(1, sections.size())) {
            String[] words = markdown(tag).replaceAll("\\s+", " ").split(" ", 3);
            String rest = String.join(" ", List.of(words).subList(1, words.length));
            String detail = words.length == 3 ? words[2] : "";
            switch (words[0]) {
                case "@param" -> parameters.put(words.length > 1 ? words[1] : "", detail);
                case "@return" -> result = rest;
                case "@throws", "@exception" ->
                    text.append("\n\nThrows an error ").append(detail).append(detail.endsWith(".") ? "" : ".");
                case "@deprecated" -> text.append("\n\nDeprecated: ").append(rest);
                default -> {}
            }
        }
        // At the start of a line, either language's editor would take a @ for a tag.
        List<String> lines = Stream.of(text.toString().strip().split("\\R"))
                .map(line -> line.stripTrailing().replaceFirst("^(\\s*)@", "$1&#64;"))
                .toList();
        return new StubDoc(lines.equals(List.of("")) ? List.of() : lines, parameters, result, doc.deprecated());
    }

    private static String markdown(String html) {
        String text = SAMPLE.matcher(html).replaceAll(match -> {
            String code = match.group(1) != null ? match.group(1) : match.group(2);
            return Matcher.quoteReplacement("```\n" + code.strip() + "\n```");
        });
        text = INLINE.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(1).equals("code") ? "`" + match.group(2) + "`" : match.group(2)));
        return text.replaceAll("</?(p|ul|ol)>|</li>", "")
                .replaceAll("\\h*<li>", "- ")
                .replaceAll("</?(em|i)>", "_");
    }
}
