package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Node;
import dev.copra.script.ScriptEngineManager;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments that need no conversion are passed by a path of their own, which keeps one place for all of its calls. */
class PlainArgumentsTest extends JsTest {
    private final Clerk clerk = new Clerk();

    @BeforeEach
    void bindClerk() {
        ScriptEngineManager.getInstance().bind(Clerk.class);
        js.setGlobal("clerk", clerk);
        js.setGlobal("first", named("first"));
        js.setGlobal("second", named("second"));
    }

    @Test
    void aCallOwesNothingToTheOneBefore() {
        assertThat(value("clerk.describe(first, 1.5, true, 'a')")).isEqualTo("first 1.5 true a");
        assertThat(value("clerk.describe(second, 2, false, 'b')")).isEqualTo("second 2.0 false b");
    }

    @Test
    void anArgumentThatNeedsConvertingMayFollowPlainOnes() {
        assertThat(value("clerk.describe(first, 1.5, true, 7)")).isEqualTo("first 1.5 true 7");
        assertThat(value("clerk.describe(second, '2', false, 'b')")).isEqualTo("second 2.0 false b");
    }

    @Test
    void overloadsOfOneLengthAreToldApart() {
        assertThat(value("clerk.file(first, 7)")).isEqualTo("tag 7");
        assertThat(value("clerk.file(first, '7')")).isEqualTo("name 7");
        assertThat(value("clerk.file(first, 8)")).isEqualTo("tag 8");
    }

    @Test
    void aCallMayBeMadeAgainWhileItRuns() {
        js.executeString("function again() { return clerk.describe(second, 2, false, 'b'); }");
        clerk.meanwhile = () -> {
            clerk.meanwhile = () -> {};
            assertThat(js.call("again", String.class)).isEqualTo("second 2.0 false b");
        };

        assertThat(value("clerk.describe(first, 1.5, true, 'a')")).isEqualTo("first 1.5 true a");
    }

    @Test
    void anObjectOfAnotherClassIsRefusedWithTheAcceptedForms() {
        assertThat(value("clerk.host(scene)")).isEqualTo("scene");
        assertThat(failureOf("clerk.host(first)"))
                .hasMessageContainingAll("game.Clerk.host cannot take (cc.Node)", "(scene: cc.Scene");
    }

    @Test
    void aWrongReceiverIsNamed() {
        assertThat(failureOf("clerk.host.call(first, scene)"))
                .hasMessageContaining("game.Clerk.host must be called on");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clerk.file(node, 7)",
                "clerk.file(node, 'name')",
                "clerk.file(node, {})",
                "clerk.describe(node, 1, 2.5, {})",
                "clerk.file.call(first, node, 7)",
                "clerk.file.call({}, node, 7)"
            })
    void noArgumentIsKept(String call) {
        Reference<Node> argument = callWithNewNode("try { " + call + "; } catch (refusal) {}");

        System.gc();

        assertThat(argument.get()).isNull();
    }

    private Reference<Node> callWithNewNode(String body) {
        Node node = new Node();
        js.executeString("function use(node) { " + body + " }");
        js.call("use", void.class, node);
        return new WeakReference<>(node);
    }

    private static Node named(String name) {
        Node node = new Node();
        node.setName(name);
        return node;
    }
}
