package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.script.ScriptEngineManager;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A method that takes nothing is called by a path of its own, which keeps one place for all of its results. */
class GettersTest extends JsTest {
    private final Oracle oracle = new Oracle();

    @BeforeEach
    void bindOracle() {
        ScriptEngineManager.getInstance().bind(Oracle.class);
        js.setGlobal("oracle", oracle);
    }

    @ParameterizedTest
    @ValueSource(strings = {"oracle.getAnswer()", "oracle.answer", "oracle.getAnswer(1, 'ignored')"})
    void aResultOwesNothingToTheOneBefore(String call) {
        Iterator<Object> answers = Arrays.<Object>asList(2.5f, true, null, "text", 7, new Vec2(1, 2), false, List.of(3))
                .iterator();
        oracle.source = answers::next;

        run("for (var i = 0; i < 8; i++) note(JSON.stringify(" + call + "));");

        assertThat(notes())
                .containsExactly("2.5", "true", "null", "\"text\"", "7", "{\"x\":1,\"y\":2}", "false", "[3]");
    }

    @Test
    void aCallMayBeMadeAgainWhileItRuns() {
        js.setGlobal("other", answering(true));
        run("function ask() { note(other.getAnswer()); }");
        oracle.source = () -> {
            js.call("ask", void.class);
            return "outer";
        };

        assertThat(value("oracle.getAnswer()")).isEqualTo("outer");
        assertThat(notes()).containsExactly("true");
    }

    @Test
    void aCallMayBeMadeAgainWhileItsResultIsConverted() {
        js.setGlobal("other", answering(true));
        run("function ask() { return other.getAnswer(); }");
        oracle.source = () -> new AbstractList<Boolean>() {
            @Override
            public Boolean get(int index) {
                return js.call("ask", Boolean.class);
            }

            @Override
            public int size() {
                return 2;
            }
        };

        assertThat(value("JSON.stringify(oracle.getAnswer())")).isEqualTo("[true,true]");
    }

    @Test
    void superReachesJavaAndJavaStillReachesTheOverride() {
        run("""
            var Loud = game.Oracle.extend({ getAnswer: function () { return this._super() + "!"; } });
            var loud = new Loud();
            loud.setAnswer("yes");
            scene.addChild(loud, 0, 1);
            """);
        Oracle loud = (Oracle) game.director().getRunningScene().getChildByTag(1);

        assertThat(value("loud.getAnswer()")).isEqualTo("yes!");
        assertThat(loud.getAnswer()).isEqualTo("yes!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "scene", "cc.director"})
    void aWrongReceiverIsNamed(String receiver) {
        assertThat(failureOf("oracle.getAnswer.call(" + receiver + ");"))
                .hasMessageContaining("game.js:1")
                .hasMessageContaining("game.Oracle.getAnswer must be called on");
    }

    @Test
    void aFailureInJavaNamesTheMethodAndCanBeCaught() {
        oracle.source = () -> {
            throw new IllegalStateException("ask later");
        };

        run("""
            try { oracle.getAnswer(); } catch (e) { note(e.message); }
            try { oracle.answer; } catch (e) { note(e.message); }
            """);

        assertThat(notes()).containsExactly("game.Oracle.getAnswer: ask later", "game.Oracle.answer: ask later");
    }

    @Test
    void theLastResultIsNotKept() {
        oracle.setAnswer(new Node());
        Reference<Object> answer = new WeakReference<>(oracle.getAnswer());
        assertThat(value("oracle.getAnswer() instanceof cc.Node")).isEqualTo("true");
        oracle.setAnswer(null);

        System.gc();

        assertThat(answer.get()).isNull();
    }

    private static Oracle answering(Object answer) {
        Oracle result = new Oracle();
        result.setAnswer(answer);
        return result;
    }
}
