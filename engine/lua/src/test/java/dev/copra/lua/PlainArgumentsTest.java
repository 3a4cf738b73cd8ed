package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Node;
import dev.copra.script.ScriptEngineManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Arguments that need no conversion are passed by a path of their own, which keeps one place for all of its calls. */
class PlainArgumentsTest extends LuaTest {
    private final Clerk clerk = new Clerk();

    @BeforeEach
    void bindClerk() {
        ScriptEngineManager.getInstance().bind(Clerk.class);
        lua.setGlobal("clerk", clerk);
        lua.setGlobal("first", named("first"));
        lua.setGlobal("second", named("second"));
    }

    @Test
    void aCallOwesNothingToTheOneBefore() {
        assertThat(value("clerk:describe(first, 1.5, true, 'a')")).isEqualTo("first 1.5 true a");
        assertThat(value("clerk:describe(second, 2, false, 'b')")).isEqualTo("second 2.0 false b");
    }

    @Test
    void anArgumentThatNeedsConvertingMayFollowPlainOnes() {
        assertThat(value("clerk:describe(first, 1.5, true, 7)")).isEqualTo("first 1.5 true 7");
        assertThat(value("clerk:describe(second, '2', false, 'b')")).isEqualTo("second 2.0 false b");
    }

    @Test
    void overloadsOfOneLengthAreToldApart() {
        assertThat(value("clerk:file(first, 7)")).isEqualTo("tag 7");
        assertThat(value("clerk:file(first, '7')")).isEqualTo("name 7");
        assertThat(value("clerk:file(first, 8)")).isEqualTo("tag 8");
    }

    @Test
    void aCallMayBeMadeAgainWhileItRuns() {
        lua.executeString("function again() return clerk:describe(second, 2, false, 'b') end");
        clerk.meanwhile = () -> {
            clerk.meanwhile = () -> {};
            assertThat(lua.call("again", String.class)).isEqualTo("second 2.0 false b");
        };

        assertThat(value("clerk:describe(first, 1.5, true, 'a')")).isEqualTo("first 1.5 true a");
    }

    @Test
    void anObjectOfAnotherClassIsRefusedWithTheAcceptedForms() {
        assertThat(value("clerk:host(scene)")).isEqualTo("scene");
        assertThat(failureOf("clerk:host(first)"))
                .hasMessageContainingAll("game.Clerk.host cannot take (cc.Node)", "(scene: cc.Scene");
    }

    @Test
    void aWrongReceiverIsNamed() {
        assertThat(failureOf("clerk.host(first, scene)")).hasMessageContaining("game.Clerk.host must be called on");
    }

    private static Node named(String name) {
        Node node = new Node();
        node.setName(name);
        return node;
    }
}
