package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.annotations.Key;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.scene.LayerColor;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.ui.LoadingBar;
import dev.copra.ui.Menu;
import dev.copra.ui.MenuItemFont;
import dev.copra.ui.MessageDialog;
import dev.copra.ui.ScrollView;
import dev.copra.ui.Slider;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class CostTest extends UiFixture {
    CostTest(TestGame game) {
        super(game);
        GameDriver.current().graphics().start();
        put(button("a"), 100, 250).requestFocus();
        put(new Slider(), 240, 200);
        put(new LoadingBar(), 240, 150).setPercent(40);
        put(new Menu(new MenuItemFont("b", null)), 240, 100);
        type(Key.UP);
    }

    @Test
    void widgetsShareADrawCallWithOtherQuads() {
        put(new LayerColor(Color4B.RED, 10, 10), 0, 0);
        put(button("c"), 300, 250);
        game.step(2);

        GlCounter gl = GameDriver.current().graphics().count();
        game.step();
        assertThat(gl.drawCalls()).isOne();
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        put(new ScrollView(new Size(50, 50), new Size(50, 500)), 0, 0);
        new MessageDialog("a", "b").showIn(scene);
        game.step(5);

        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            game.step(5);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
