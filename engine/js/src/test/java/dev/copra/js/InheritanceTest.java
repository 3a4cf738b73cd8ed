package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.scene.Node;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classes remember where their instances find a name. No script may be able to tell. */
class InheritanceTest extends JsTest {
    @Test
    void instancesBehaveAsPlainObjectsThroughRandomChanges() throws IOException {
        run(resource("inheritance.js"));

        for (int seed = 1; seed <= 40; seed++) {
            js.executeString("play(" + seed + ", plainWorld())");
            List<String> plain = notes();
            js.executeString("play(" + seed + ", classWorld())");

            assertThat(notes()).as("seed %d", seed).hasSize(200).isEqualTo(plain);
        }
    }

    @Test
    void aPatchOfAnEngineClassReachesNodesThatHaveCalledTheMethod() {
        run("""
                var sprite = new cc.Sprite(), own = cc.Node.prototype.getTag;
                sprite.setTag(3);
                note(sprite.getTag());
                cc.Node.prototype.getTag = function () { return 'node'; };
                note(sprite.getTag());
                cc.Sprite.prototype.getTag = function () { return 'sprite'; };
                note(sprite.getTag());
                sprite.getTag = own;
                note(sprite.getTag());
                delete sprite.getTag;
                delete cc.Sprite.prototype.getTag;
                note(sprite.getTag());
                """);

        assertThat(notes()).containsExactly("3", "node", "sprite", "3", "node");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'key' + i", "i", "Symbol()"})
    void anAssignmentIsSeenAfterThePrototypeHasGrownLarge(String key) {
        run("""
                var Table = cc.Class.extend({ speed: 0 }), table = new Table(), stale = 0;
                for (var i = 0; i < 5000; i++) {
                    Table.prototype[%s] = i;
                    Table.prototype.speed = i;
                    if (table.speed !== i) stale++;
                }
                """.formatted(key));

        assertThat(value("stale")).isEqualTo("0");
    }

    @Test
    void anInstanceServesAsADictionaryOfAnySize() {
        run("""
                var Words = cc.Class.extend({}), words = new Words(), wrong = 0;
                for (var i = 0; i < 1000; i += 2) Words.prototype['word' + i] = i;
                for (var n = 0; n < 3000; n++) {
                    i = n % 1000;
                    if (words['word' + i] !== (i % 2 ? undefined : i)) wrong++;
                }
                """);

        assertThat(value("wrong")).isEqualTo("0");
    }

    @Test
    void aKeyThatReadsTheMemberWhileItIsDefinedLeavesNothingStale() {
        run("""
                var Base = cc.Class.extend({ speed: 1 }), Fast = Base.extend({}), fast = new Fast();
                var key = { toString: function () { return fast.speed && 'speed'; } };
                Object.defineProperty(Fast.prototype, key, { value: 2, writable: true });
                """);

        assertThat(value("fast.speed")).isEqualTo("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sub", "Sub.prototype"})
    void aConstantDeclaredInsideWithHidesTheInheritedMember(String object) {
        run("""
                var Base = cc.Class.extend({ speed: 1 }), Sub = Base.extend({}), sub = new Sub();
                note(sub.speed);
                (function () { with (%s) { const speed = 4; } })();
                note(sub.speed);
                """.formatted(object));

        assertThat(notes()).containsExactly("1", "4");
    }

    @Test
    void anHeirOfAFrozenInstanceCanCount() {
        run("""
                'use strict';
                var heir = Object.create(Object.freeze(new (cc.Class.extend({ count: 1 }))()));
                heir.count++;
                """);

        assertThat(value("heir.count")).isEqualTo("2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete Base.prototype.level",
                "Base.prototype.__defineGetter__('level', function () {})",
                "for (var i = 0; i < 5000; i++) Base.prototype[i] = i; Base.prototype.level = null"
            })
    void aMemberThatIsGoneKeepsNothingAlive(String removal) {
        run("""
                var Base = cc.Class.extend({}), Sub = Base.extend({});
                function share(node) { Base.prototype.level = node; note(new Sub().level === node); }
                """);
        Reference<Node> level = shareNewNode();
        assertThat(notes()).containsExactly("true");

        run(removal);
        System.gc();

        assertThat(level.get()).isNull();
    }

    @Test
    void superIsKeptOutOfSightWhenTheClassHasAMemberOfThatName() {
        run("""
                var Base = cc.Class.extend({ _super: null, greet: function () { return 'base'; } });
                var sub = new (Base.extend({ greet: function () { return this._super() + ' sub'; } }))();
                """);

        assertThat(value("sub.greet() + ' ' + Object.keys(sub).length")).isEqualTo("base sub 0");
    }

    private Reference<Node> shareNewNode() {
        Node node = new Node();
        js.call("share", void.class, node);
        return new WeakReference<>(node);
    }
}
