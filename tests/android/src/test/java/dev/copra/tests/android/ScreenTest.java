package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import android.graphics.Insets;
import android.opengl.EGL14;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import dev.copra.android.CopraView;
import dev.copra.android.internal.BitmapCodec;
import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.asset.FileUtils;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.platform.Image;
import dev.copra.samples.gallery.GalleryLauncher;
import dev.copra.samples.shooter.ShooterLauncher;
import dev.copra.scene.RenderTexture;
import dev.copra.tests.android.device.MesaEgl;
import dev.copra.tests.android.device.Phone;
import dev.copra.tests.android.device.PhoneRunner;
import dev.copra.text.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

/** What reaches the screen, through Android's own view, decoders and fonts. */
@RunWith(PhoneRunner.class)
public class ScreenTest {
    private static final Path DESKTOP_PICTURES = Path.of("../../generated-samples/src/test/screenshots");

    @Rule
    public final Phone phone = new Phone();

    @Test
    @Config(sdk = 35)
    public void everyPageOfTheGalleryHasTheSamePixelsInANewContext() throws IOException {
        FakeMedia.install();
        phone.launch(GalleryLauncher::new);
        Set<String> pages = new HashSet<>();
        for (String page = sceneName(); pages.add(page); page = sceneName()) {
            phone.pass(Duration.ofMillis(300));
            Fingers.send(phone, MotionEvent.ACTION_DOWN, 0, 0, 20, 290);
            Fingers.send(phone, MotionEvent.ACTION_MOVE, 0, 0, 60, 310);
            Fingers.send(phone, MotionEvent.ACTION_UP, 0, 0, 60, 310);
            phone.pass(Duration.ofMillis(300));
            phone.tell(() -> Director.getInstance().stopAnimation());
            Image before = phone.screen();
            Pictures.save(before, page);

            int contexts = phone.egl.contextsMade.get();
            phone.view().setPreserveEGLContextOnPause(false);
            phone.pause();
            phone.resume();

            assertThat(Pictures.differing(phone.screen(), before, 0)).as(page).isZero();
            assertThat(phone.egl.contextsMade).hasValue(contexts + 1);
            phone.tell(() -> Director.getInstance().startAnimation());
            // The touch may have begun a transition, during which keys are ignored.
            phone.step(1);
            phone.pass(Duration.ofSeconds(2));
            phone.step(1);
            phone.hit(KeyEvent.KEYCODE_PAGE_DOWN);
            phone.step(1);
        }
        assertThat(pages).contains("PaintingScene", "ShaderScene", "TextScene", "TileMapScene", "PreloadingScene");
    }

    @Test
    public void aContextThatIsLostInMidFrameIsRebuiltAndTheGameIsTold() {
        phone.launch(Probe::fresh);
        AtomicInteger repaints = new AtomicInteger();
        phone.tell(() -> {
            RenderTexture canvas = new RenderTexture(60, 60);
            canvas.setOnContentLost(() -> {
                repaints.incrementAndGet();
                canvas.clear(Color4B.RED);
            });
            canvas.clear(Color4B.RED);
            Label label = new Label("Again", 30);
            label.setPosition(120, 80);
            Probe.scene().addChild(canvas);
            Probe.scene().addChild(label);
        });
        Image before = phone.screen();
        assertThat(before.getPixel(10, 310)).isEqualTo(Color4B.RED.toRgba());

        for (int loss = 1; loss <= 2; loss++) {
            phone.egl.loseContext();
            assertThat(Pictures.differing(phone.screen(), before, 0)).isZero();
            assertThat(repaints).hasValue(loss);
        }
        assertThat(Probe.HEARD).containsExactly("launch 480x320", "new context", "new context");
    }

    @Test
    public void aGameMayPaintInTheBackground() {
        phone.launch(Probe::fresh);
        phone.pause();
        phone.tell(() -> {
            RenderTexture canvas = new RenderTexture(60, 60);
            canvas.clear(Color4B.GREEN);
            Probe.scene().addChild(canvas);
        });
        phone.resume();

        assertThat(phone.screen().getPixel(10, 310)).isEqualTo(Color4B.GREEN.toRgba());
    }

    @Test
    public void theShooterLooksAsOnTheDesktop() throws IOException {
        phone.launch(ShooterLauncher::new);
        phone.step(2);
        Image title = phone.screen();
        Pictures.save(title, "shooter-" + RuntimeEnvironment.getApiLevel());
        Image desktop = new BitmapCodec().decode(Files.readAllBytes(DESKTOP_PICTURES.resolve("title.png")));
        // The stars lie at random, and Android hints the edges of letters in its own way.
        assertThat(Pictures.differing(title, desktop, 64)).isLessThan(480 * 320 / 100);
    }

    @Test
    public void theSurfaceHasEightBitsAChannelAndAStencilAndNoSamples() {
        phone.launch(Probe::fresh);

        assertThat(phone.egl.chosen).isSameAs(phone.egl.configs.get(3));
    }

    @Test
    public void anEmulatorsConfigThatClaimsOnlyVersionTwoWillDo() {
        phone.egl.configs = List.of(new MesaEgl.Config(EGL14.EGL_OPENGL_ES2_BIT, 8, 24, 8, 0));
        phone.launch(Probe::fresh);

        assertThat(Probe.HEARD).containsExactly("launch 480x320");
    }

    @Test
    public void aGameMayBringItsOwnView() {
        phone.open(WithOwnView.class, Probe::fresh);
        phone.showSurface();

        assertThat(phone.view().getTag()).isEqualTo("own");
        assertThat(Probe.HEARD).containsExactly("launch 480x320");
    }

    @Test
    @SuppressWarnings("deprecation") // The only way on Android 8.
    public void theSafeAreaFollowsTheWindowsInsets() {
        phone.launch(Probe::fresh);
        WindowInsets insets = RuntimeEnvironment.getApiLevel() < 30
                ? phone.view().getRootWindowInsets().replaceSystemWindowInsets(40, 20, 0, 0)
                : new WindowInsets.Builder()
                        .setInsets(WindowInsets.Type.displayCutout(), Insets.of(40, 0, 0, 0))
                        .setInsets(WindowInsets.Type.statusBars(), Insets.of(0, 20, 0, 0))
                        .setInsets(WindowInsets.Type.ime(), Insets.of(0, 0, 0, 100))
                        .build();
        ((View) phone.view().getParent()).dispatchApplyWindowInsets(insets);
        phone.settle();

        assertThat(phone.ask(() -> Director.getInstance().getSafeAreaRect())).isEqualTo(new Rect(20, 0, 220, 150));
    }

    @Test
    @Config(qualifiers = "+de-rAT")
    public void theLanguageIsThePhones() {
        phone.launch(Probe::fresh);

        assertThat(phone.ask(
                        () -> Application.getInstance().getCurrentLanguage().toLanguageTag()))
                .isEqualTo("de-AT");
    }

    @Test
    public void filesAreSoughtAmongTheAssetsAndOnTheClassPath() {
        phone.launch(Probe::fresh);
        FileUtils files = phone.ask(() -> Application.getInstance().getFileUtils());

        // Android's own assets are the only ones that an app under test has.
        assertThat(files.getDataFromFile("images/android-logo-mask.png")).startsWith(0x89, 'P', 'N', 'G');
        assertThat(files.isFileExist("images")).isFalse();
        assertThat(files.isFileExist("shooter/ship.png")).isTrue();
        assertThatThrownBy(() -> files.getDataFromFile("absent.png")).hasMessageContaining("Cannot find");
        assertThat(files.getWritablePath())
                .startsWith(phone.activity().getFilesDir().getPath());
    }

    private String sceneName() {
        return phone.ask(() -> Probe.scene().getClass().getSimpleName());
    }

    public static class WithOwnView extends Phone.Main {
        @Override
        protected CopraView onCreateView() {
            CopraView view = super.onCreateView();
            view.setTag("own");
            return view;
        }
    }
}
