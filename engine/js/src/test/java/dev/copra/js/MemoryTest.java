package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.copra.scene.Node;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryTest extends JsTest {
    private static final int BATCHES = 100;
    private static final long SLACK_BYTES = 3 << 20;

    @Test
    void aNodeKeepsItsOneObjectWhileOnlyItsParentHoldsIt() {
        run(
                "var seen = new WeakMap(); (function () { var n = new cc.Node(); n.gold = 5; seen.set(n, 1); scene.addChild(n, 0, 1); })();");
        game.director().getRunningScene().addChild(new Node(), 0, 2);
        run("scene.getChildByTag(2).gold = 6;");

        System.gc();

        assertThat(value("[scene.getChildByTag(1).gold, scene.getChildByTag(2).gold, seen.has(scene.children[0])]"))
                .isEqualTo("5,6,true");
        assertThat(value("scene.getChildByTag(2) === scene.children[1]")).isEqualTo("true");
    }

    @Test
    void aHundredThousandNodesWithHandlersLeaveMemoryFlat() {
        run("""
            var calls = 0;
            var Spark = cc.Sprite.extend({
                ctor: function () {
                    this._super("box.png");
                    var self = this;
                    this.runAction(cc.sequence(cc.callFunc(function () { self.x++; calls++; }), cc.delayTime(1)).repeatForever());
                    this.schedule(function () { self.y++; });
                    this.scheduleUpdate();
                    cc.eventManager.addListener({ event: cc.EventListener.TOUCH_ONE_BY_ONE, onTouchBegan: function () { return self.visible; } }, this);
                },
                onExit: function () { this._super(); }
            });
            function renew(count) {
                scene.removeAllChildren();
                for (var i = 0; i < count; i++) scene.addChild(new Spark());
            }
            """);
        List<Reference<Node>> samples = new ArrayList<>();
        long early = 0;
        for (int batch = 0; batch < BATCHES; batch++) {
            js.call("renew", void.class, 1000);
            game.step();
            samples.add(new WeakReference<>(
                    game.director().getRunningScene().getChildren().get(batch)));
            if (batch == 9) {
                early = usedWithNoNodes();
            }
        }

        assertThat(usedWithNoNodes() - early).isLessThan(SLACK_BYTES);
        assertThat(samples).allMatch(sample -> sample.get() == null);
        assertThat(value("calls")).isEqualTo("100000");
    }

    @Test
    void aCallAllocatesNoMoreThanOneToAFunctionThatDoesNothing() {
        run("""
            function loop(node) { for (var i = 0; i < 100; i++) { node.setPosition(i, 2); node.setVisible(true); node.getTag(); } }
            function nothing() {}
            function bound() { loop(scene); }
            var stub = { setPosition: nothing, setVisible: nothing, getTag: nothing };
            function empty() { loop(stub); }
            """);

        // The slack is far less than the smallest object for each of the 300 calls.
        assertThat(allocatedBy("bound")).isLessThan(allocatedBy("empty") + 1000);
    }

    /** Takes the second run, which links nothing and is too early for the JIT compiler to have removed any allocation. */
    private long allocatedBy(String function) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        js.call(function, void.class);
        long before = threads.getCurrentThreadAllocatedBytes();
        js.call(function, void.class);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private long usedWithNoNodes() {
        js.call("renew", void.class, 0);
        game.step();
        System.gc();
        // Weak tables drop their entries when they are next used.
        js.call("renew", void.class, 1);
        js.call("renew", void.class, 0);
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
