package dev.copra.tests.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file of the repository. */
record Page(Path file, Node document) {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    /** A fenced block of code. */
    record Block(String place, String language, String code) {}

    /** A link or a picture. */
    record Reference(String place, String destination) {}

    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>();
        for (String folder : List.of("", "docs", "tools")) {
            try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
                for (Path file : files.filter(Page::isMarkdown).sorted().toList()) {
                    pages.add(read(file));
                }
            }
        }
        return pages;
    }

    static boolean isMarkdown(Path file) {
        return file.toString().endsWith(".md");
    }

    static Page read(Path file) throws IOException {
        return parse(file, Files.readString(file));
    }

    static Page parse(Path file, String text) {
        Parser parser = Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build();
        return new Page(file, parser.parse(text));
    }

    List<Block> blocks() {
        return all(document, FencedCodeBlock.class)
                .map(block -> new Block(placeOf(block), block.getInfo(), block.getLiteral()))
                .toList();
    }

    List<Reference> references() {
        return Stream.concat(
                        all(document, Link.class).map(link -> new Reference(placeOf(link), link.getDestination())),
                        all(document, Image.class).map(image -> new Reference(placeOf(image), image.getDestination())))
                .toList();
    }

    /** Returns what may follow the # in a link to this page. */
    List<String> anchors() {
        IdGenerator ids = IdGenerator.builder().build();
        TextContentRenderer plain = TextContentRenderer.builder().build();
        return all(document, Heading.class)
                .map(heading -> ids.generateId(plain.render(heading).strip()))
                .toList();
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString();
    }

    private String placeOf(Node node) {
        return this + ":" + (node.getSourceSpans().get(0).getLineIndex() + 1);
    }

    private static <T> Stream<T> all(Node parent, Class<T> type) {
        return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext)
                .flatMap(child -> type.isInstance(child) ? Stream.of(type.cast(child)) : all(child, type));
    }
}
