package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.platform.MouseButton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Probes each symbol that a survey of real games found, and keeps the manual's table of them current. To rewrite the
 * table, run it with {@code -Dcopra.updateCoverage=true}.
 */
class CoverageTest extends JsTest {
    private static final Path PAGE = Path.of("../../docs/javascript-api.md");
    /** Accepted and without effect, because they concern a web page or the old engine's build. */
    private static final Set<String> IDLE = Set.of(
            "cc.view.adjustViewPort",
            "cc.view.resizeWithBrowserSize",
            "cc.view.enableRetina",
            "cc.COCOS2D_DEBUG",
            "cc.FIX_ARTIFACTS_BY_STRECHING_TEXEL",
            "document.body.classList.add",
            "document.body.removeChild");

    private final List<Row> rows = new ArrayList<>();

    private record Row(String symbol, String kind, int games, String generation, String status) {}

    @BeforeEach
    void probe() throws IOException {
        run(resource("callbacks.js") + resource("probe.js"));
        game.step();
        game.mouse().moveTo(5, 5).press(MouseButton.LEFT).moveTo(9, 9).release(MouseButton.LEFT);
        game.touch(5, 5).cancel();
        game.hit(Key.A);
        run("layer.removeFromParent();");
        for (String line : resource("api-usage.tsv").lines().skip(1).toList()) {
            String[] cells = (line + "\t").split("\t", -1);
            String status = js.call("statusOf", String.class, cells[0], cells[1], cells[4]);
            boolean idle = status.equals("yes") && IDLE.contains(cells[0]);
            rows.add(new Row(cells[0], cells[1], Integer.parseInt(cells[2]), cells[3], idle ? "no effect" : status));
        }
    }

    @Test
    void nothingIsMissingAndOnlyWhatOneGameUsesThrows() throws IOException {
        assertThat(rows).filteredOn(row -> row.status.equals("missing")).isEmpty();
        assertThat(rows)
                .filteredOn(row -> row.games > 1 && row.status.equals("throws"))
                .isEmpty();
        assertThat(js.call("statusOf", String.class, ".nothing()", "method", ""))
                .isEqualTo("missing");

        if (Boolean.getBoolean("copra.updateCoverage")) {
            Files.writeString(PAGE, page());
        }
        assertThat(Files.readString(PAGE))
                .as("%s; rewrite it with -Dcopra.updateCoverage=true", PAGE)
                .isEqualToNormalizingNewlines(page());
    }

    private String page() {
        StringBuilder page = new StringBuilder("""
            # JavaScript: what real games use

            <!-- Written by CoverageTest in engine/js, with -Dcopra.updateCoverage=true. -->

            These are the symbols that a static scan found in the code of 11 games, ten for cocos2d-js v3 and one for v2, and
            what each does in [Copra's JavaScript](javascript.md). The test looks each symbol up in a running game, and
            triggers each callback. A row that starts with a dot is matched by its name, on any class.

            | status | meaning | used by two or more | used by one |
            |---|---|---|---|
            """);
        summarise(page, "yes", "It is there");
        summarise(page, "no effect", "It concerns a web page or the old engine's build, and is accepted");
        summarise(page, "throws", "Copra lacks it, and using it is an error that says so");
        page.append("\n| symbol | kind | games | generation | status |\n|---|---|---|---|---|\n");
        rows.forEach(row -> page.append("| `%s` | %s | %d | %s | %s |\n"
                .formatted(row.symbol, row.kind, row.games, row.generation, row.status)));
        return page.toString();
    }

    private void summarise(StringBuilder page, String status, String meaning) {
        List<Row> matching =
                rows.stream().filter(row -> row.status.equals(status)).toList();
        long common = matching.stream().filter(row -> row.games > 1).count();
        page.append("| %s | %s | %d | %d |\n".formatted(status, meaning, common, matching.size() - common));
    }
}
