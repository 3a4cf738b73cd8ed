package dev.copra.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the manual's links within the repository. */
class LinksTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.copra.tests.manual.Page#all")
    void everyLinkLeadsSomewhere(Page page) throws IOException {
        assertThat(broken(page)).isEmpty();
    }

    @Test
    void aMissingFileHeadingOrPictureIsNamed() throws IOException {
        Page page = Page.parse(Page.ROOT.resolve("docs/page.md"), """
                # A `node`'s life
                [a](#a-nodes-life) [b](scenes.md#threads) [c](../tools) [d](https://example.com/none)

                | [e](#life) | [f](scenes.md#none) | [g](none.md) | ![h](images/none.png) |
                """);

        assertThat(broken(page))
                .extracting(Page.Reference::destination)
                .containsExactly("#life", "scenes.md#none", "none.md", "images/none.png");
        assertThat(broken(page)).extracting(Page.Reference::place).containsOnly(Path.of("docs/page.md") + ":4");
    }

    @Test
    void theReadmeLinksToEveryPageOfTheManual() throws IOException {
        Page readme = Page.read(Page.ROOT.resolve("README.md"));

        assertThat(Page.all())
                .filteredOn(page -> page.file().startsWith(Page.ROOT.resolve("docs")))
                .extracting(Page::file)
                .isNotEmpty()
                .isSubsetOf(linkedFrom(readme).toList());
    }

    @Test
    void everyPageIsLinkedFromAnother() throws IOException {
        List<Path> linked = Page.all().stream().flatMap(LinksTest::linkedFrom).toList();

        assertThat(Page.all())
                .filteredOn(page -> !page.file().equals(Page.ROOT.resolve("README.md")))
                .filteredOn(page -> !linked.contains(page.file()))
                .isEmpty();
    }

    private static Stream<Path> linkedFrom(Page page) {
        return page.references().stream()
                .map(reference -> URI.create(reference.destination()))
                .filter(uri -> !uri.isAbsolute() && !uri.getPath().isEmpty())
                .map(uri -> target(page, uri));
    }

    private static List<Page.Reference> broken(Page page) throws IOException {
        List<Page.Reference> broken = new ArrayList<>();
        for (Page.Reference reference : page.references()) {
            URI uri = URI.create(reference.destination());
            if (!uri.isAbsolute() && !exists(page, uri)) {
                broken.add(reference);
            }
        }
        return broken;
    }

    private static boolean exists(Page page, URI uri) throws IOException {
        if (uri.getPath().isEmpty()) {
            return page.anchors().contains(uri.getFragment());
        }
        Path file = target(page, uri);
        return Files.exists(file)
                && (uri.getFragment() == null
                        || (Page.isMarkdown(file) && Page.read(file).anchors().contains(uri.getFragment())));
    }

    private static Path target(Page page, URI uri) {
        return page.file().resolveSibling(uri.getPath()).normalize();
    }
}
