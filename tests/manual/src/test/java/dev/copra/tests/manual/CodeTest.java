package dev.copra.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each block of code in the manual to a file that the build compiles or runs. */
class CodeTest {
    private static final Map<String, String> EXTENSIONS =
            Map.of("java", ".java", "js", ".js", "lua", ".lua", "glsl", ".fsh");

    /** Commands, settings, output, diagrams, and the C++ that a game moves from. */
    private static final Set<String> NOT_OUR_CODE = Set.of("", "sh", "xml", "groovy", "json", "mermaid", "cpp");

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.copra.tests.manual.Page#all")
    void everyBlockHasASource(Page page) throws IOException {
        assertThat(faults(page)).isEmpty();
    }

    /** tests/install runs the one in building.md. */
    @Test
    void everyPageMakesAProjectWithTheSameCommand() throws IOException {
        Pattern command = Pattern.compile("(?s)mvn [^\\n]*archetype:generate.*?-DartifactId=(\\w+).*?\\ncd \\1\\n");
        List<String> commands = Page.all().stream()
                .flatMap(page -> page.blocks().stream())
                .filter(block -> block.code().contains("archetype:generate"))
                .map(block ->
                        command.matcher(block.code()).results().findFirst().orElseThrow())
                .map(found -> found.group().replace(found.group(1), "NAME"))
                .toList();

        assertThat(commands).hasSizeGreaterThan(1).containsOnly(commands.get(0));
    }

    @Test
    void aBlockThatDiffersIsNamedWithItsNearestSource() throws IOException {
        assertThat(faults("java", "Coconut() {\n  super(\"hello/logo.png\");\n  setPosition(241, 190);\n}"))
                .singleElement()
                .asString()
                .contains("page.md:1", "HelloWorld.java", "setPosition(241, 190);");
    }

    @Test
    void aBlockWithNoSourceOrInAnUnknownLanguageIsNamed() throws IOException {
        assertThat(faults("lua", "cc.Nothing:create()"))
                .singleElement()
                .asString()
                .contains("page.md:1", "no source");
        assertThat(faults("Java", "int x;")).singleElement().asString().contains("page.md:1", "\"Java\"");
    }

    @Test
    void onlyWhiteSpaceAndMarkedElisionsMayDiffer() {
        Source source = new Source(Path.of("A.java"), "void a() {\n    b(); // why\n    // c();\n    d();\n}\n");

        assertThat(source.has("void a() { b();     // why\n  // ...\n}")).isTrue();
        assertThat(source.has("// ...\nd();\n// ...")).isTrue();
        assertThat(source.has("void a() {\nd();\n}")).isFalse();
        assertThat(source.has("void a() { ... }")).isFalse();
        assertThat(source.has("d();\n// ...\nvoid a() {")).isFalse();
        assertThat(source.has("c();")).isFalse();
        assertThat(source.has("void a")).isFalse();
    }

    private static List<String> faults(String language, String code) throws IOException {
        return faults(Page.parse(Page.ROOT.resolve("page.md"), "```" + language + "\n" + code + "\n```\n"));
    }

    private static List<String> faults(Page page) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Page.Block block : page.blocks()) {
            if (EXTENSIONS.containsKey(block.language())) {
                List<Source> sources = Source.withExtension(EXTENSIONS.get(block.language()));
                if (sources.stream().noneMatch(source -> source.has(block.code()))) {
                    faults.add(describe(block, sources));
                }
            } else if (!NOT_OUR_CODE.contains(block.language())) {
                faults.add(block.place() + ": CodeTest does not know the language \"" + block.language() + "\".");
            }
        }
        return faults;
    }

    private static String describe(Page.Block block, List<Source> sources) {
        Source nearest = sources.stream()
                .max(Comparator.comparingInt(source -> source.linesFoundOf(block.code())))
                .orElseThrow();
        int found = nearest.linesFoundOf(block.code());
        String line = block.code().lines().toList().get(found).strip();
        return found == 0
                ? "%s: the block that starts \"%s\" has no source. Give it one in tests/manual."
                        .formatted(block.place(), line)
                : "%s: the block differs from %s at \"%s\".".formatted(block.place(), nearest.file(), line);
    }
}
