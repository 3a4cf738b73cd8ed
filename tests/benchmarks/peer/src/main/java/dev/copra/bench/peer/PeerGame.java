package dev.copra.bench.peer;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.copra.bench.Footprint;
import dev.copra.bench.FrameMeter;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import java.util.Objects;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Plays one trial in a window, unpaced and at a fixed step. */
public final class PeerGame extends ApplicationAdapter {
    private final Trial trial = Trial.fromSystemProperties();
    private final FrameMeter meter = new FrameMeter(trial);
    private final Footprint.Meter footprint = new Footprint.Meter();
    private final int lastFrame = Integer.getInteger("copra.frames");
    private final @Nullable String screenshot = System.getProperty("copra.screenshot");
    private @Nullable PeerScene scene;
    private int frame;

    private PeerGame() {}

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("libGDX benchmark");
        config.setWindowedMode(Workload.WIDTH, Workload.HEIGHT);
        config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        config.setBackBufferConfig(8, 8, 8, 8, 0, 0, 0);
        config.useVsync(false);
        config.setForegroundFPS(0);
        config.disableAudio(true);
        // SpriteBatch's own shader is in the old GLSL, which a core profile need not take.
        ShaderProgram.prependVertexCode = """
                #version 330
                #define attribute in
                #define varying out
                """;
        ShaderProgram.prependFragmentCode = """
                #version 330
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        new Lwjgl3Application(new PeerGame(), config);
    }

    @Override
    public void create() {
        System.out.println("renderer " + Gdx.gl.glGetString(GL20.GL_RENDERER));
        Workload workload = trial.workload();
        scene = switch (workload.scene()) {
            case TILEMAP -> new PeerMap(workload);
            case PARTICLES -> new PeerParticles(workload);
            case LABELS -> new PeerLabels(workload);
            default -> new PeerSprites(workload);
        };
    }

    @Override
    public void render() {
        if (meter.tick()) {
            System.out.println(meter.result().toLine());
            Gdx.app.exit();
            return;
        }
        PeerScene playing = Objects.requireNonNull(scene);
        frame++;
        // Keep in step with Copra, whose scene enters on the first frame, and whose actions' first tick takes no time.
        if (frame > 1) {
            footprint.tick();
            playing.step(frame == 2 && !trial.workload().movesItself() ? 0 : 1f / Workload.FPS);
        }
        // scene2d keeps nothing from one drawing to the next, so a picture needs only its own frame drawn.
        if (screenshot == null || frame == lastFrame) {
            ScreenUtils.clear(0, 0, 0, 1);
            playing.draw();
        }
        if (frame == lastFrame) {
            if (screenshot != null) {
                Pixmap pixels = Pixmap.createFromFrameBuffer(
                        0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
                PixmapIO.writePNG(Gdx.files.absolute(screenshot), pixels, Deflater.BEST_SPEED, true);
            }
            Gdx.app.exit();
        }
    }
}
