package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.app.AlertDialog;
import android.content.pm.ApplicationInfo;
import android.opengl.GLSurfaceView;
import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.app.Director;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.platform.TargetPlatform;
import dev.copra.tests.android.device.Phone;
import dev.copra.tests.android.device.PhoneRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.shadows.ShadowAlertDialog;

@RunWith(PhoneRunner.class)
public class LifecycleTest {
    private static final List<String> TRIP =
            List.of("background", "background event", "foreground", "foreground event");

    @Rule
    public final Phone phone = new Phone();

    @Test
    public void theFirstSurfaceLaunchesTheGameAtItsSizeWithNoForegroundCall() {
        phone.open(Phone.Main.class, Probe::fresh);
        phone.pause();
        phone.resume();
        assertThat(Probe.HEARD).isEmpty();

        phone.showSurface();
        phone.step(3);

        assertThat(Probe.HEARD).containsExactly("launch 480x320");
        assertThat(Probe.STEPS).containsExactly(0.017f, 0.017f, 0.017f);
        assertThat(phone.ask(() -> Application.getInstance().getTargetPlatform()))
                .isEqualTo(TargetPlatform.ANDROID);
    }

    @Test
    public void aNewSizeAppliesThePolicyAgain() {
        phone.launch(Probe::fresh);
        phone.resizeSurface(600, 200);

        assertThat(phone.ask(() -> Director.getInstance().getWinSize())).isEqualTo(new Size(480, 160));
        assertThat(Probe.HEARD).hasSize(1);
    }

    @Test
    public void framesComeAtTheAnimationIntervalAndThePictureStaysBetweenThem() {
        phone.launch(Probe::fresh);
        phone.tell(() -> {
            Director.getInstance().setClearColor(Color4B.BLUE);
            Director.getInstance().setAnimationInterval(0.05);
        });
        phone.step(9);

        assertThat(Probe.STEPS).containsExactly(0f, 0.051f, 0.051f);
        assertThat(phone.screen().getPixel(5, 5)).isEqualTo(Color4B.BLUE.toRgba());
    }

    @Test
    public void inAStormOfPausesEachCallComesOnceInTurnAndEachPauseIsSaved() throws IOException {
        phone.launch(Probe::fresh);
        List<String> expected = new ArrayList<>(Probe.HEARD);
        for (int pause = 1; pause <= 40; pause++) {
            phone.controller.pause();
            assertThat(saves()).containsPattern("\"pauses\"\\D*" + pause + "\\b");
            assertThat(phone.view().getRenderMode()).isEqualTo(GLSurfaceView.RENDERMODE_WHEN_DIRTY);
            phone.controller.resume();
            if (pause % 7 == 0) {
                phone.step(1);
                assertThat(phone.view().getRenderMode()).isEqualTo(GLSurfaceView.RENDERMODE_CONTINUOUSLY);
            }
            expected.addAll(TRIP);
        }
        phone.settle();

        assertThat(Probe.HEARD).isEqualTo(expected);
        assertThat(phone.egl.contextsMade).hasValue(1);
    }

    @Test
    public void tenMinutesAwayAreNoTime() {
        phone.launch(Probe::fresh);
        phone.step(1);
        phone.pause();
        phone.pass(Duration.ofMinutes(10));
        phone.resume();
        phone.pass(Duration.ZERO);
        phone.step(1);

        assertThat(Probe.STEPS).startsWith(0.017f, 0f).hasSizeGreaterThan(2).allMatch(dt -> dt < 0.1f);
    }

    @Test
    public void whereAContextNeedsASurfaceTheGameReturnsWithItsFirstFrame() {
        phone.egl.surfaceless = false;
        phone.launch(Probe::fresh);
        phone.pause();
        phone.resume();
        phone.step(1);

        assertThat(Probe.HEARD.subList(1, Probe.HEARD.size())).isEqualTo(TRIP);

        phone.activity().finish();
        phone.destroy();
        assertThat(Probe.HEARD).endsWith("shutdown");
    }

    @Test
    public void postedWorkRunsInTheBackgroundAndCannotHoldTheThread() {
        phone.launch(Probe::fresh);
        phone.pause();
        AtomicInteger runs = new AtomicInteger();
        phone.tell(new Runnable() {
            @Override
            public void run() {
                runs.incrementAndGet();
                Director.getInstance().runOnGameThread(this);
            }
        });
        phone.await(() -> {
            phone.step(1);
            return runs.get() > 3;
        });
        phone.resume();

        assertThat(Probe.HEARD).endsWith("foreground event");
    }

    @Test
    public void aStoppedGameDrawsOnlyWhenAskedAndStaysStoppedAfterAPause() {
        phone.launch(Probe::fresh);
        phone.tell(() -> Director.getInstance().stopAnimation());
        phone.pause();
        phone.resume();
        phone.step(2);
        assertThat(phone.view().getRenderMode()).isEqualTo(GLSurfaceView.RENDERMODE_WHEN_DIRTY);
        assertThat(Probe.STEPS).isEmpty();

        phone.tell(() -> Director.getInstance().startAnimation());
        assertThat(phone.view().getRenderMode()).isEqualTo(GLSurfaceView.RENDERMODE_CONTINUOUSLY);
    }

    @Test
    public void aRecreatedActivityGoesOnWithTheSameGame() {
        phone.launch(Probe::fresh);
        Object scene = phone.ask(Probe::scene);
        phone.recreate();
        phone.destroy();
        phone.launch(Probe::fresh);
        phone.step(2);

        List<String> trip = List.of("background", "background event", "new context", "foreground", "foreground event");
        assertThat(Probe.HEARD.subList(1, 6)).isEqualTo(trip);
        assertThat(Probe.HEARD.subList(6, Probe.HEARD.size())).isEqualTo(trip);
        assertThat(phone.ask(Probe::scene)).isSameAs(scene);
        assertThat(Probe.STEPS).endsWith(0.017f, 0.017f);
    }

    @Test
    public void aFinishedActivityShutsItsGameDownAndTheNextLaunchesAnew() {
        phone.launch(Probe::fresh);
        phone.activity().finish();
        phone.destroy();
        assertThat(Probe.HEARD).containsExactly("launch 480x320", "background", "background event", "shutdown");

        phone.launch(Probe::fresh);
        assertThat(Probe.HEARD).containsExactly("launch 480x320");
        assertThat(phone.ask(() -> Director.getInstance().getPreferences().getBoolForKey("shutDown")))
                .isTrue();
    }

    @Test
    public void aGameThatEndsFinishesItsActivity() {
        phone.launch(Probe::fresh);
        phone.tell(() -> Director.getInstance().end());
        assertThat(phone.activity().isFinishing()).isTrue();
        phone.destroy();

        assertThat(Probe.HEARD).containsExactly("launch 480x320", "shutdown");
    }

    @Test
    public void aRefusedLaunchFinishesTheActivity() {
        phone.launch(() -> new ApplicationDelegate() {
            @Override
            public boolean applicationDidFinishLaunching() {
                return false;
            }

            @Override
            public void applicationDidEnterBackground() {
                throw new AssertionError("The game has not launched.");
            }

            @Override
            public void applicationWillEnterForeground() {}
        });

        assertThat(phone.activity().isFinishing()).isTrue();
    }

    @Test
    public void anUncaughtErrorIsShownOnceTheGameHasSaved() throws IOException {
        phone.launch(Probe::fresh);
        phone.activity().getApplicationInfo().flags |= ApplicationInfo.FLAG_DEBUGGABLE;
        throwInGame();
        phone.await(() -> ShadowAlertDialog.getLatestAlertDialog() != null);

        AlertDialog dialog = ShadowAlertDialog.getLatestAlertDialog();
        assertThat(shadowOf(dialog).getMessage().toString()).contains("out of coconuts");
        assertThat(saves()).contains("shutDown");
        dialog.getButton(AlertDialog.BUTTON_POSITIVE).performClick();
        phone.settle();
        assertThat(phone.activity().isFinishing()).isTrue();
    }

    @Test
    public void aReleasedGameCrashesOnceItHasSaved() throws IOException {
        phone.launch(Probe::fresh);
        phone.activity().getApplicationInfo().flags &= ~ApplicationInfo.FLAG_DEBUGGABLE;
        AtomicReference<Throwable> crash = new AtomicReference<>();
        phone.tell(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> crash.set(error)));
        throwInGame();
        phone.await(() -> crash.get() != null);

        assertThat(crash.get()).hasMessage("out of coconuts");
        assertThat(saves()).contains("shutDown");
    }

    @Test
    public void aMessageFromTheGamesThreadShowsOnTheUiThread() {
        phone.launch(Probe::fresh);
        phone.tell(() -> phone.activity().showMessage("Title", "Text"));

        ShadowAlertDialog dialog = shadowOf(ShadowAlertDialog.getLatestAlertDialog());
        assertThat(dialog.getTitle() + ": " + dialog.getMessage()).isEqualTo("Title: Text");
    }

    private void throwInGame() {
        phone.activity().runOnGameThread(() -> {
            throw new IllegalStateException("out of coconuts");
        });
    }

    private String saves() throws IOException {
        return Files.readString(phone.activity().getFilesDir().toPath().resolve("preferences.json"));
    }
}
