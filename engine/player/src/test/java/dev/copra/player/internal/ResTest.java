package dev.copra.player.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResTest {
    @TempDir
    Path root;

    @Test
    void writesTheClassFromSeveralFolders() throws IOException {
        Scratch scratch = new Scratch(root);
        scratch.write("art/hd/ship.png", "");
        scratch.write("data/broken.json", "{");

        Outcome outcome = Outcome.of(
                "res", "--package=a.b", "--variants=hd,sd", "--out", root, root.resolve("art"), root.resolve("data"));

        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).startsWith("copra: warning: Cannot read").contains("broken.json");
        assertThat(root.resolve("a/b/Res.java")).content().contains("SHIP_PNG = \"ship.png\";", "BROKEN_JSON");
    }

    @Test
    void namesAMissingFolder() {
        Outcome outcome = Outcome.of("res", "--package=a", "--out", root, root.resolve("art"));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).startsWith("copra: error: There is no folder of assets at");
        assertThat(root).isEmptyDirectory();
    }
}
