package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Syntax beyond ES5 either runs as the standard says, or is refused with its line. */
class NewerSyntaxTest extends JsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "class A {}",
                "Math.max(...[1, 2]);",
                "async function f() {}",
                "import a from 'b';",
                "for (const a of [1]) {}",
                "var [a, ...b] = [1, 2];",
                "for (let i = 0; i < 3; i++) log.push(function () { return i; });",
                "for (let i of [1, 2]) { setTimeout(() => note(i)); }",
                "function f(o) { for (let k in o) { log.push({ get a() { return { k }; } }); } }",
                "for (let {a} of [{a: 1}]) { log.push(() => a); }",
                "for (var i = 0; i < 3; i++) { const j = i; }",
                "function f() { while (f()) { if (1) { const {j} = f(); } } }",
                "do { let j; } while (false);",
                "var q = 1; function f() { { const q = 2; } return q; }",
                "function f(a) { switch (a) { case 1: const q = 2; } return typeof q; }",
                "const a = 1; a = 2;",
                "function f(a = 1) { const b = 1; return (c = b++) => c; }",
                "function f() { const a = 1; return function () { a++; }; }",
                "function f() { note(z); let z = 1; }",
                "var [a, b] = new Set([1, 2]);",
                "function f([a, b]) {}",
                "var a, b; [a, b] = log;",
                "for (let i = 0, j = i + 1; i < 2; i++) {}",
                "function f(a = x) { var x = 2; }",
                "function f() { 'use strict'; function g() {} { function g() {} } return g(); }",
                "function f(g = () => { for (var i = 0; i < 3; i++) { const j = i; } }) {}"
            })
    void isRefusedBeforeAnythingRuns(String source) {
        ScriptException error = failureOf("note('ran');\n" + source);

        assertThat(error.getMessage()).startsWith("game.js:2: SyntaxError").contains("newer syntax");
        assertThat(notes()).isEmpty();
    }

    @Test
    void isRefusedInEvalToo() {
        assertThat(failureOf("eval('for (var i = 0; i < 2; i++) { const j = i; }')"))
                .hasMessageContaining("first value");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "var f = []; for (let i = 0; i < 3; i++) { let own = i; f.push(() => own); } return f.map(g => g());|0,1,2",
                "var s = 0; for (let i = 0; i < 3; i++) { s += [5].map(i => i)[0] + {i: i}.i; } return s;|18",
                "var r = []; for (let x of [1, 2]) { [x].forEach(function (y) { const z = y; r.push(z); }); } return r;|1,2",
                "const a = 1; function f(a) { a = 5; return a; } return f(2) + a;|6",
                "function f() { return a; } const a = {b: 1}; a.b = 2; var o = {}; o[a.b] = a; return f().b;|2",
                "let a = 1; { let a = 2; } if (a) { const b = 3; a += b; } return `${a}`;|4",
                "var a = 1, b = 2; [a, b] = [b, a]; const {c, d = a} = {c: b}; return [c, d];|1,2",
                "const k = 1; var o; ({o = k} = {}); a: for (;;) { break a; } let a = 2; return o + a;|3",
                "return (function (a, b = a + 1, ...c) { return b + c.length; })(1);|2",
                "if (true) { function g() { return 1; } } return g();|1",
                "return new Uint8Array(new Uint16Array([1]).buffer)[0];|1"
            })
    void runsWhereItIsRight(String body, String expected) {
        assertThat(value("(function () { " + body + " })()")).isEqualTo(expected);
    }
}
