package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.ResolutionPolicy;
import dev.copra.desktop.internal.image.StbCodec;
import dev.copra.platform.Image;
import dev.copra.platform.internal.Host;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.HostSession;
import dev.copra.platform.internal.RunOptions;
import dev.copra.spi.GameSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class HeadlessSessionTest {
    private static final GameSettings SETTINGS =
            GameSettings.of("stars").withDesignResolution(48, 32, ResolutionPolicy.SHOW_ALL);

    @TempDir
    Path folder;

    @BeforeAll
    static void requireGl() {
        Machine.requireGl();
    }

    @Test
    void playsTheFramesOnASteppedClockAndWritesTheLast() throws IOException {
        Path png = folder.resolve("new/folder/last.png");
        List<Long> times = new ArrayList<>();
        try (HostSession session = open(new RunOptions(true, 3, png, 0, 0, null))) {
            FakeGame game = new FakeGame() {
                @Override
                public boolean frame() {
                    times.add(session.nanoTime());
                    red += 10;
                    return super.frame();
                }
            };
            game.interval = TimeUnit.HOURS.toNanos(1);
            session.loop(game);
        }
        assertThat(times).map(TimeUnit.NANOSECONDS::toHours).containsExactly(1L, 2L, 3L);
        Image image = new StbCodec().decode(Files.readAllBytes(png));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(48, 32);
        assertThat(image.getPixel(47, 0)).isEqualTo(0x1e00ffff);
        assertThat(image.getPixel(0, 31)).isEqualTo(0xffffffff);
    }

    @Test
    void theGameMayResizeItsFrameUnlessTheCommandLineFixesIt() {
        assertThat(sizesAfterAskingFor100x50(0, 0)).containsExactly("resize 48x32 48x32", "resize 100x50 100x50");
        assertThat(sizesAfterAskingFor100x50(20, 10)).containsExactly("resize 20x10 20x10");
    }

    @Test
    void aStoppedGameIsWokenFromAnotherThread() {
        HostSession session = open(new RunOptions(true, 0, null, 0, 0, null));
        FakeGame game = new FakeGame() {
            @Override
            public boolean frame() {
                animating = false;
                new Thread(session::wake).start();
                return super.frame();
            }

            @Override
            public void runPosted() {
                ended = true;
            }
        };
        try (session) {
            session.loop(game);
        }
        CompletableFuture.runAsync(session::wake).join();
        assertThat(game.frames).isOne();
        assertThat(game.ended).isTrue();
    }

    @Test
    void savesAreTemporaryUnlessAFolderIsNamed() throws IOException {
        Path temporary;
        try (HostSession session = open(new RunOptions(true, 1, null, 0, 0, null))) {
            temporary = session.dataFolder();
            assertThat(temporary).isEmptyDirectory();
            Files.writeString(Files.createDirectory(temporary.resolve("slot")).resolve("save"), "1");
        }
        assertThat(temporary).doesNotExist();
        try (HostSession session = open(new RunOptions(true, 1, null, 0, 0, folder))) {
            Files.writeString(session.dataFolder().resolve("save"), "1");
        }
        assertThat(folder.resolve("save")).hasContent("1");
    }

    @Test
    void pathsThatCannotWorkAreRefusedBeforeTheGameStarts() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> open(new RunOptions(true, 1, file.resolve("a.png"), 0, 0, null)))
                .isInstanceOf(HostException.class)
                .hasMessageContainingAll(file + " is not a folder", "-Dcopra.screenshot");
        assertThatThrownBy(() -> open(new RunOptions(true, 1, folder, 0, 0, null)))
                .hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> open(new RunOptions(true, 1, null, 0, 0, file)))
                .hasMessageContainingAll("-Dcopra.data", "names a file");
    }

    @Test
    void aFrameTooLargeToDrawIsRefused() {
        try (HostSession session = open(new RunOptions(true, 1, null, 0, 0, null))) {
            session.window().setSize(16384, 10);
            assertThatThrownBy(() -> session.loop(new FakeGame()))
                    .isInstanceOf(HostException.class)
                    .hasMessageContainingAll("16384x10", "8192", "-Dcopra.size");
        }
    }

    @Test
    void gamesOnSeveralThreadsDrawAtOnce() throws Exception {
        int games = 4;
        CyclicBarrier everyFrame = new CyclicBarrier(games);
        List<CompletableFuture<Void>> runs = IntStream.range(0, games)
                .mapToObj(id ->
                        CompletableFuture.runAsync(() -> playInStep(id, everyFrame), task -> new Thread(task).start()))
                .toList();
        for (int id = 0; id < games; id++) {
            runs.get(id).get();
            Image image = new StbCodec().decode(Files.readAllBytes(folder.resolve(id + ".png")));
            assertThat(image.getPixel(10 + id, 0)).isEqualTo(id << 24 | 0xffff);
        }
    }

    private void playInStep(int id, CyclicBarrier everyFrame) {
        try (HostSession session = open(new RunOptions(true, 5, folder.resolve(id + ".png"), 11 + id, 8, null))) {
            session.loop(new FakeGame() {
                @Override
                public boolean frame() {
                    try {
                        everyFrame.await(1, TimeUnit.MINUTES);
                    } catch (Exception e) {
                        throw new AssertionError(e);
                    }
                    red = id;
                    return super.frame();
                }
            });
        }
    }

    private static List<String> sizesAfterAskingFor100x50(int width, int height) {
        try (HostSession session = open(new RunOptions(true, 2, null, width, height, null))) {
            FakeGame game = new FakeGame() {
                @Override
                public boolean frame() {
                    if (frames == 0) {
                        assertThat(session.window().setSize(100, 50)).isEqualTo(width == 0);
                    }
                    return super.frame();
                }
            };
            session.loop(game);
            return game.log;
        }
    }

    private static HostSession open(RunOptions options) {
        return ServiceLoader.load(Host.class).findFirst().orElseThrow().open(SETTINGS, options);
    }
}
