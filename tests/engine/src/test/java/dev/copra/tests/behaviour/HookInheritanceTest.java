package dev.copra.tests.behaviour;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.Every;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnUpdate;
import dev.copra.scene.Node;
import dev.copra.schedule.TickCallback;
import org.junit.jupiter.api.Test;

class HookInheritanceTest extends OnEmptyScene {
    @GameNode
    static class Base extends Node {
        @OnEnter
        public void second(Journal journal) {
            journal.note("base second");
        }

        @OnEnter
        void first(Journal journal) {
            journal.note("base first");
        }

        @Every(1f / 64)
        void tick(Journal journal) {
            journal.note("base tick");
        }
    }

    @GameNode
    static class Derived extends Base {
        @OnEnter
        void own(Journal journal) {
            journal.note("derived own");
        }

        @Override
        public void second(Journal journal) {
            journal.note("derived second");
        }

        @Override
        @Every(4f / 64)
        void tick(Journal journal) {
            journal.note("derived tick");
        }
    }

    /** Being public, it gets a compiler-made bridge for its parent's public hook, annotation and all. */
    public static class Unannotated extends Base {}

    @GameNode
    static class OwnCallback extends Node implements TickCallback {
        @OnUpdate
        void update(Journal journal) {
            journal.note("hook");
        }

        @Override
        public void tick(float dt) {
            getService(Journal.class).note("callback");
        }
    }

    @Test
    void superclassComesFirstThenSourceOrderAndAnOverrideKeepsItsPlace() {
        add(HookInheritanceTest_DerivedFactory.create());
        journal.expect("derived second", "base first", "derived own");
    }

    @Test
    void repeatedAnnotationReplacesTheSettingsAndAddsNoCall() {
        add(new Derived());
        journal.take();
        step(9);
        journal.expect("derived tick", "derived tick");
    }

    @Test
    void unannotatedSubclassInheritsTheWiring() {
        add(new Unannotated());
        journal.expect("base second", "base first");
    }

    @Test
    void anonymousSubclassInheritsTheWiring() {
        add(new Base() {
            @Override
            void first(Journal journal) {
                journal.note("anonymous first");
            }
        });
        journal.expect("base second", "anonymous first");
    }

    @Test
    void hookOfAnAnonymousClassFailsAtOnceWithTheMend() {
        assertThatThrownBy(() -> new Node() {
                    @OnEnter
                    @SuppressWarnings("UnusedMethod") // That is the mistake under test.
                    void hello() {}
                })
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("@OnEnter", "hello", "would never run", "named class with @GameNode");
    }

    @Test
    void nodeWithAnUpdateHookCanBeItsOwnUpdateCallbackToo() {
        OwnCallback node = add(new OwnCallback());
        node.scheduleUpdate(node);
        step(1);
        journal.expect("hook", "callback");
    }
}
