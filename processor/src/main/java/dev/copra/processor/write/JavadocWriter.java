package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.copra.processor.model.Creator;
import dev.copra.processor.model.EngineTypes;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves a member's comment to its factory method. There the user's imports and members are out of scope, so references
 * become plain code, and tags that only make sense on the member are left behind.
 */
final class JavadocWriter {
    private final ClassName subject;
    private final Creator creator;
    private final List<String> paragraphs = new ArrayList<>();
    private final CodeBlock.Builder tags = CodeBlock.builder();

    JavadocWriter(ClassName subject, Creator creator) {
        this.subject = subject;
        this.creator = creator;
    }

    CodeBlock write() {
        List<String> sections = Comments.sections(Comments.clean(creator.javadoc()));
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
