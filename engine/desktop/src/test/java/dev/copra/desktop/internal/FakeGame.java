package dev.copra.desktop.internal;

import dev.copra.platform.Image;
import dev.copra.platform.internal.Gl;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.InputSink;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game that reports what its host does to it, and paints its frame in one colour with a white bottom left pixel. */
@SuppressWarnings("this-escape")
public class FakeGame implements HostedGame {
    public final List<String> log = new ArrayList<>();
    public boolean animating = true;
    public boolean ended;
    public long interval = 1_000_000_000 / 60;
    public int frames;
    public int red;
    private final InputSink input = (InputSink) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {InputSink.class}, (proxy, method, arguments) -> {
                report(method.getName() + (arguments == null ? "" : Arrays.toString(arguments)));
                return null;
            });
    private boolean background;
    private Gl gl;
    private int wide;
    private int high;

    protected void report(String event) {
        log.add(event);
    }

    @Override
    public void makeCurrent() {}

    @Override
    public boolean launch() {
        return true;
    }

    @Override
    public void setGl(Gl gl) {
        this.gl = gl;
    }

    @Override
    public void forgetGl() {}

    @Override
    public void keepPaintings() {}

    @Override
    public void setSafeInsets(int left, int top, int right, int bottom) {}

    @Override
    public void resize(int width, int height, int pixelsWide, int pixelsHigh) {
        wide = pixelsWide;
        high = pixelsHigh;
        report("resize " + width + "x" + height + " " + pixelsWide + "x" + pixelsHigh);
    }

    @Override
    public boolean frame() {
        frames++;
        paint();
        return true;
    }

    @Override
    public void redraw() {
        paint();
        report("redraw");
    }

    @Override
    public Image capture() {
        paint();
        ByteBuffer pixels = ByteBuffer.allocateDirect(wide * high * 4);
        for (int row = 0; row < high; row++) {
            gl.readPixels(0, high - 1 - row, wide, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, pixels.position(row * wide * 4));
        }
        return new Image(wide, high, pixels.rewind());
    }

    @Override
    public void runPosted() {
        report("posted");
    }

    @Override
    public boolean isAnimating() {
        return animating && !background;
    }

    @Override
    public long frameIntervalNanos() {
        return interval;
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    @Override
    public void enterBackground() {
        background = true;
        report("background");
    }

    @Override
    public void enterForeground() {
        background = false;
        report("foreground");
    }

    @Override
    public InputSink input() {
        return input;
    }

    @Override
    public void shutdown() {
        report("shutdown");
    }

    private void paint() {
        if (gl != null) {
            gl.clearColor(red / 255f, 0, 1, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            gl.enable(Gl.SCISSOR_TEST);
            gl.scissor(0, 0, 1, 1);
            gl.clearColor(1, 1, 1, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
            gl.disable(Gl.SCISSOR_TEST);
        }
    }
}
