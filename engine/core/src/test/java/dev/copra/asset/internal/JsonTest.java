package dev.copra.asset.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JsonTest {
    private static final String MAP = """
            {"z": "forêt", "a": [1, 4294967295], "mixed": [1, -2, 2.5, null, true],
             "frames": {"a b.png": [{"x": "left"}]}}
            """;

    private static Value parse(String text) {
        return Json.parse("a.json", text.getBytes(UTF_8));
    }

    @Test
    void readsValuesInOrderAfterAByteOrderMark() {
        Value map = parse("\uFEFF" + MAP.replace("\n", "\r\n"));
        assertThat(map.keys()).containsExactly("z", "a", "mixed", "frames");
        assertThat(map.get("z").asString()).isEqualTo("forêt");
        assertThat(map.get("a").asUnsignedInts()).containsExactly(1, -1);
        assertThat(map.get("a").asList().get(1).toJava()).isEqualTo(4294967295L);
        assertThat(map.get("mixed").toJava()).isEqualTo(Arrays.asList(1L, -2L, 2.5, null, true));
        assertThat(map.get("meta").get("scale").asFloat(3)).isEqualTo(3);
    }

    @Test
    void namesThePathOfAWrongValue() {
        Value map = parse(MAP);
        assertThatThrownBy(() -> map.get("frames")
                        .get("a b.png")
                        .asList()
                        .get(0)
                        .get("x")
                        .asFloat())
                .hasMessage(
                        "Cannot read \"a.json\" at frames[\"a b.png\"][0].x: expected a number, but found \"left\".");
        assertThatThrownBy(() -> map.get("meta").get("size").asInt())
                .hasMessage("Cannot read \"a.json\" at meta: expected a dictionary, but it is missing.");
        assertThatThrownBy(() -> map.get("mixed").asUnsignedInts()).hasMessageContaining("mixed[1]");
    }

    @Test
    void namesTheLineOfBadSyntax() {
        assertThatThrownBy(() -> parse("{\n\"a\": [1,]}")).hasMessageContaining("at line 2");
        assertThatThrownBy(() -> parse("{\"a\": [1")).hasMessageContaining("cut short");
        assertThatThrownBy(() -> parse("{\"a\": 1, \"a\": 2}")).hasMessageContaining("\"a\" occurs twice");
        assertThatThrownBy(() -> parse("{} {}")).hasMessageContaining("more text follows");
        assertThatThrownBy(() -> parse(" ")).hasMessageContaining("empty");
    }

    @Test
    void countsAListOfTileNumbersAsOneValue() {
        String cells = "7,".repeat(Limits.VALUES);
        assertThat(parse("[" + cells + "8]").asUnsignedInts().length).isEqualTo(Limits.VALUES + 1);
        assertThatThrownBy(() -> parse("[" + cells + "true]")).hasMessageContaining(Limits.TOO_MANY);
    }

    @Test
    void nestsUpToTheLimit() {
        assertThat(parse("[".repeat(Limits.DEPTH) + "]".repeat(Limits.DEPTH)).asList())
                .hasSize(1);
        assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageContaining(Limits.TOO_DEEP);
    }

    @Property(seed = "1", tries = 500)
    void readsADamagedFileOrNamesIt(@ForAll long seed) {
        Damage.readsOrNames("a.json", Damage.spoil(MAP.getBytes(UTF_8), seed), bytes -> Json.parse("a.json", bytes));
    }
}
