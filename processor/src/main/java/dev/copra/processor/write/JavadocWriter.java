package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.copra.processor.model.Creator;
import dev.copra.processor.model.EngineTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moves a member's comment to its factory method. There the user's imports and members are out of scope, so references
 * become plain code, and tags that only make sense on the member are left behind.
 */
final class JavadocWriter {
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("(?<!\\\\)\\\\u+(\\p{XDigit}{4})");
    private static final Pattern BLOCK_TAG = Pattern.compile("^\\h*(?=@\\p{Alpha})", Pattern.MULTILINE);
    private static final Pattern REFERENCE = Pattern.compile(
            "\\{@(?:link|linkplain|value)\\s+([^\\s(}]+(?:\\([^)}]*\\))?)\\s*([^{}]*(?:\\{[^{}]*}[^{}]*)*)}");
    private static final Pattern INLINE_RETURN = Pattern.compile("\\{@return\\s+([^{}]*(?:\\{[^{}]*}[^{}]*)*)}");

    private final ClassName subject;
    private final Creator creator;
    private final List<String> paragraphs = new ArrayList<>();
    private final CodeBlock.Builder tags = CodeBlock.builder();

    JavadocWriter(ClassName subject, Creator creator) {
        this.subject = subject;
        this.creator = creator;
    }

    CodeBlock write() {
        List<String> sections = sections(clean(creator.javadoc()));
        sections.subList(1, sections.size()).forEach(this::addTag);
        Creator.Init init = creator.init();
        if (init != null && init.canFail()) {
            tags.add("@throws $T if {@code $L} returns false\n", EngineTypes.CREATION_EXCEPTION, init.name());
        }

        String description = sections.get(0);
        CodeBlock.Builder javadoc = CodeBlock.builder();
        if (description.isEmpty()) {
            javadoc.add("Returns a new {@link $T}.\n", subject);
        } else {
            javadoc.add("$L\n", description);
        }
        paragraphs.forEach(paragraph -> javadoc.add("\n<p>$L\n", paragraph));
        return tags.isEmpty()
                ? javadoc.build()
                : javadoc.add("\n").add(tags.build()).build();
    }

    private static String clean(String comment) {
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
    private static List<String> sections(String text) {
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

    private void addTag(String tag) {
        String[] words = tag.split("\\s+", 3);
        switch (words[0]) {
            case "@return" -> {}
            case "@throws", "@exception" -> {
                if (words.length == 3) {
                    addThrows(words[1], words[2]);
                }
            }
            case "@see" -> {
                if (words.length > 1 && words[1].matches("[\"<].*")) {
                    tags.add("$L\n", tag);
                }
            }
            default -> tags.add("$L\n", tag);
        }
    }

    private void addThrows(String name, String text) {
        for (TypeName declared : creator.exceptions()) {
            if (("." + declared).endsWith("." + name)) {
                tags.add("@throws $T $L\n", declared, text);
                return;
            }
        }
        paragraphs.add("Throws {@code " + name + "} " + text + (text.endsWith(".") ? "" : "."));
    }
}
